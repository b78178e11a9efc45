/* The card after a stage or a game: how it went, against the player's best, and what comes next. */
#ifndef PROSPECTOR_UI_SCREENS_RESULTS_H
#define PROSPECTOR_UI_SCREENS_RESULTS_H

#include "ui/app.h"
#include "ui/screens/results_picture.h"

typedef enum { NEXT_ON, NEXT_AGAIN, NEXT_RACE_BOT, NEXT_LESSONS, NEXT_LEAVE } Next;

Next results_run(App *app, const Results *results);

#endif
