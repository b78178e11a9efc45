/* Telling the player the aim and the keys. */
#ifndef PROSPECTOR_UI_SCREENS_HELP_H
#define PROSPECTOR_UI_SCREENS_HELP_H

#include "ui/app.h"

void help_run(App *app, const Game *game, int humans);
/* The few keys that stay on screen in play. */
Hint help_hint(const App *app, const Game *game, int humans);
/* The panel that comes before play. With `aim`, three lines, it has those and the keys. The note is
 * optional too. */
void help_draw_ready(App *app, const Game *game, int humans, const char *note,
                     const char *const *aim, const char *prompt);

#endif
