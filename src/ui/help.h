/* Telling the player the aim and the keys. */
#ifndef PROSPECTOR_UI_HELP_H
#define PROSPECTOR_UI_HELP_H

#include "ui/app.h"

enum { HINT_SIZE = 128 };

void help_run(App *app, const Game *game, int humans);

/* The few keys that stay on screen in play. */
void help_hint(const App *app, const Game *game, int humans, char hint[static HINT_SIZE]);

/* The panel that comes before play. The full one has the aim and the keys. */
void help_draw_ready(App *app, const Game *game, int humans, bool full, const char *prompt);

#endif
