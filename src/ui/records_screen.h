/* The player's records: bests to race or watch, the history, and totals. */
#ifndef UI_RECORDS_SCREEN_H
#define UI_RECORDS_SCREEN_H

#include "ui/kit/app.h"

void records_screen_run(App *app, const Game *game);

#endif
