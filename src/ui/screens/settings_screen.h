/* The settings screen. Each change takes effect and is saved as it is made. */
#ifndef PROSPECTOR_UI_SCREENS_SETTINGS_SCREEN_H
#define PROSPECTOR_UI_SCREENS_SETTINGS_SCREEN_H

#include "ui/app.h"

/* The game's picture is the sample. */
void settings_screen_run(App *app, const Game *game);

#endif
