/* Choosing a lesson. */
#ifndef PROSPECTOR_UI_SCREENS_LESSONS_H
#define PROSPECTOR_UI_SCREENS_LESSONS_H

#include "ui/app.h"

void lessons_run(App *app, const Game *game);

void puzzles_run(App *app, const Game *game);

#endif
