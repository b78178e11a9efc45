/* Hosting or joining a match, from the title. */
#ifndef UI_FRIENDS_H
#define UI_FRIENDS_H

#include "ui/kit/app.h"

void friends_run(App *app, const Game *game);

#endif
