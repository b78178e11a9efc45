/* The player's records: bests to race or watch, the history, and totals. */
#ifndef PROSPECTOR_UI_SCREENS_RECORDS_SCREEN_H
#define PROSPECTOR_UI_SCREENS_RECORDS_SCREEN_H

#include "ui/app.h"

void records_screen_run(App *app, const Game *game);

#endif
