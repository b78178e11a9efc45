/* The card that sets a mine's name, hint and numbers. Each change is saved as it is made. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_MINE_SETTINGS_H
#define PROSPECTOR_UI_SCREENS_EDITOR_MINE_SETTINGS_H

#include "ui/screen.h"

void mine_settings_open(Screen *editor);

#endif
