/* The list of races, the room in which runners gather, and the places at the finish. */
#ifndef ARCADE_LOBBY_RACES_H
#define ARCADE_LOBBY_RACES_H
#include "arcade/lobby/hall.h"

void races_run(Hall *hall);

#endif
