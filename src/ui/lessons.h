/* Choosing a lesson. */
#ifndef UI_LESSONS_H
#define UI_LESSONS_H

#include "ui/kit/app.h"

void lessons_run(App *app, const Game *game);

void puzzles_run(App *app, const Game *game);

#endif
