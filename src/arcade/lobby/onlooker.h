/* Who else is here, and looking on at their games. */
#ifndef ARCADE_LOBBY_ONLOOKER_H
#define ARCADE_LOBBY_ONLOOKER_H
#include "arcade/lobby/hall.h"

void onlooker_run(Hall *hall);

#endif
