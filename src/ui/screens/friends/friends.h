/* The menu for hosting or joining a match over the network. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_FRIENDS_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_FRIENDS_H

#include "ui/app.h"

void friends_open(App *app, const Game *game);

#endif
