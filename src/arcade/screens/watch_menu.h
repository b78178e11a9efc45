/* The screen that lists the other visitors, and lets the viewer watch their games. */
#ifndef PROSPECTOR_ARCADE_SCREENS_WATCH_MENU_H
#define PROSPECTOR_ARCADE_SCREENS_WATCH_MENU_H
#include "arcade/screens/lobby.h"

void watch_menu_run(Lobby *lobby);

#endif
