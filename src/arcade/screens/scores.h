/* The screens that list the boards and the latest games, each of which can be watched or raced. */
#ifndef PROSPECTOR_ARCADE_SCREENS_SCORES_H
#define PROSPECTOR_ARCADE_SCREENS_SCORES_H
#include "arcade/db/game_index.h"
#include "arcade/screens/lobby.h"

/* If `only` is not NULL, the boards of other games are left out. */
void scores_run(Lobby *lobby, const Game *only);

#endif
