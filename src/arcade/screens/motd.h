/* The message of the day, under the lobby's menu. */
#ifndef PROSPECTOR_ARCADE_SCREENS_MOTD_H
#define PROSPECTOR_ARCADE_SCREENS_MOTD_H
#include "arcade/screens/lobby.h"

/* Runs the menu with the message of the day under it, and an extra item that shows all of it. */
int motd_menu_run(Lobby *lobby, Menu *menu);

#endif
