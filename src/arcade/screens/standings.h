/* The arcade's tables for each day, week and season, its high scores, ratings and latest games. */
#ifndef PROSPECTOR_ARCADE_SCREENS_STANDINGS_H
#define PROSPECTOR_ARCADE_SCREENS_STANDINGS_H
#include "ui/app.h"

/* With a game, it starts at that game's high scores or ratings. With NULL, it starts at today. */
void standings_open(App *app, const Game *game);

#endif
