/* The Settings screen. Each change takes effect, and is saved, as it is made. */
#ifndef PROSPECTOR_UI_SCREENS_SETTINGS_SETTINGS_H
#define PROSPECTOR_UI_SCREENS_SETTINGS_SETTINGS_H

#include "ui/app.h"

/* The game's picture is the sample. */
void settings_open(App *app, const Game *game);

#endif
