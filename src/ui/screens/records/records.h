/* The player's bests, the high scores and past games. */
#ifndef PROSPECTOR_UI_SCREENS_RECORDS_RECORDS_H
#define PROSPECTOR_UI_SCREENS_RECORDS_RECORDS_H

#include "ui/app.h"

/* Opens at this game. */
void records_open(App *app, const Game *game);

#endif
