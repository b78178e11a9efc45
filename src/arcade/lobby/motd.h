/* The message of the day, under the lobby's menu. */
#ifndef ARCADE_LOBBY_MOTD_H
#define ARCADE_LOBBY_MOTD_H
#include "arcade/lobby/hall.h"

/* menu_run, with the message as it now stands. One more item shows all of it.
 */
int motd_menu_run(Hall *hall, Menu *menu);

#endif
