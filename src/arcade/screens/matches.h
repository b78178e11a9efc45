/* Starting, joining and watching matches on this host. */
#ifndef PROSPECTOR_ARCADE_SCREENS_MATCHES_H
#define PROSPECTOR_ARCADE_SCREENS_MATCHES_H

#include "arcade/screens/lobby.h"

void matches_run(Lobby *lobby);

#endif
