/* The screens for choosing a race, waiting for it to start, and seeing the results. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RACE_MENU_H
#define PROSPECTOR_ARCADE_SCREENS_RACE_MENU_H
#include "arcade/screens/lobby.h"

void race_menu_run(Lobby *lobby);

#endif
