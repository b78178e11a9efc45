/* The boards and the latest games, each of which can be watched or raced. */
#ifndef ARCADE_LOBBY_SCORES_H
#define ARCADE_LOBBY_SCORES_H
#include "arcade/gallery.h"
#include "arcade/lobby/hall.h"

/* With a game, the boards of other games are left out. */
void scores_run(Hall *hall, const Game *only);

#endif
