/* The list of the player's own mines. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_MY_MINES_H
#define PROSPECTOR_UI_SCREENS_EDITOR_MY_MINES_H

#include "ui/app.h"

void my_mines_open(App *app);

#endif
