/* Sets up a run of one stage by itself, such as a lesson or a puzzle. Each function that has
 * a `plan` fills it with a run that has begun, for the caller to free. */
#ifndef PROSPECTOR_REPLAY_SINGLE_STAGE_H
#define PROSPECTOR_REPLAY_SINGLE_STAGE_H

#include "games/stages.h"
#include "replay/run.h"

/* It cannot fail, and returns true. */
bool plan_single_stage(const Settings *stage, Run *plan);
/* Lessons and puzzles are numbered from 1. */
bool plan_lesson(const Game *game, int number, Run *plan, Problem *problem);
bool plan_puzzle(const Game *game, int number, Run *plan, Problem *problem);
/* Returns the puzzle of that number if these are its settings, or else NULL. */
const Lesson *puzzle_played(const Settings *settings, int number);

#endif
