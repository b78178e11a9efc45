/* Hosting or joining a match, from the title. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_H

#include "ui/app.h"

void friends_run(App *app, const Game *game);

#endif
