/* The title screen, from which games are played until the player leaves. */
#ifndef PROSPECTOR_UI_SCREENS_TITLE_H
#define PROSPECTOR_UI_SCREENS_TITLE_H

#include "ui/app.h"

/* `last` may be NULL. */
void title_run(App *app, const Game *game, const Result *last);

#endif
