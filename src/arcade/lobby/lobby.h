/* The arcade's front room. */
#ifndef PROSPECTOR_ARCADE_LOBBY_H
#define PROSPECTOR_ARCADE_LOBBY_H

#include "arcade/lobby/hall.h"

/* Asks a new visitor for a name, and then offers what there is to do until they leave. */
void lobby_run(Hall *hall);

#endif
