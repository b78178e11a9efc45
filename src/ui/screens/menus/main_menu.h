/* The main menu, which every other screen is reached from. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_MAIN_MENU_H
#define PROSPECTOR_UI_SCREENS_MENUS_MAIN_MENU_H

#include "ui/app.h"

void main_menu_open(App *app);

#endif
