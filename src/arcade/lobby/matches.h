/* Starting, joining and watching matches on this host. */
#ifndef PROSPECTOR_ARCADE_MATCHES_H
#define PROSPECTOR_ARCADE_MATCHES_H

#include "arcade/lobby/hall.h"

void matches_run(Hall *hall);

#endif
