/* The Daily games screen: today's games, the streak, and a calendar of earlier days. */
#ifndef PROSPECTOR_UI_SCREENS_DAILY_DAILY_MENU_H
#define PROSPECTOR_UI_SCREENS_DAILY_DAILY_MENU_H

#include "ui/app.h"

/* The label of the row that leads from a game back to this screen. */
#define BACK_TO_DAILY_GAMES "Back to the daily games"

void daily_menu_open(App *app);

#endif
