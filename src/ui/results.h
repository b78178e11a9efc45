/* The card after a stage or a game: how it went, against the player's best, and what comes next. */
#ifndef UI_RESULTS_H
#define UI_RESULTS_H

#include "ui/kit/app.h"
#include "ui/results_picture.h"

typedef enum { NEXT_ON, NEXT_AGAIN, NEXT_RACE_BOT, NEXT_LESSONS, NEXT_LEAVE } Next;

Next results_run(App *app, const Results *results);

#endif
