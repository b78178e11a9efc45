/* Choosing an unfinished game to go on with. */
#ifndef PROSPECTOR_UI_SCREENS_SAVES_H
#define PROSPECTOR_UI_SCREENS_SAVES_H

#include "ui/app.h"

/* `only` may be NULL, for every game. */
bool saves_exist(const App *app, const Game *only);
/* The one unfinished game, or the one picked from a list. NULL comes with the reason, which is
 * empty if the player thought better of it. */
Session *saves_resume(App *app, const Game *only, Problem *problem);

#endif
