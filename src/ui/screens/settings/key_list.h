/* The screen that lists the keys for each action, and lets the player change them. */
#ifndef PROSPECTOR_UI_SCREENS_SETTINGS_KEY_LIST_H
#define PROSPECTOR_UI_SCREENS_SETTINGS_KEY_LIST_H

#include "ui/app.h"

/* It shows the keys as they work in this game. */
void key_list_open(App *app, const Game *game);

#endif
