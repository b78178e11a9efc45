/* The arcade's first screens. */
#ifndef PROSPECTOR_ARCADE_SCREENS_MAIN_MENU_H
#define PROSPECTOR_ARCADE_SCREENS_MAIN_MENU_H

#include "arcade/screens/lobby.h"

void lobby_open(Lobby *lobby);

#endif
