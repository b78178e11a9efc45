/* The arcade's main menu. */
#ifndef PROSPECTOR_ARCADE_SCREENS_MAIN_MENU_H
#define PROSPECTOR_ARCADE_SCREENS_MAIN_MENU_H

#include "arcade/screens/lobby.h"

/* Asks a new visitor for a name, and then offers what there is to do until they leave. */
void main_menu_run(Lobby *lobby);

#endif
