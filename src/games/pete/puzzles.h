/* Twelve mines, each of which turns on one idea. */
#ifndef GAMES_PETE_PUZZLES_H
#define GAMES_PETE_PUZZLES_H

#include "games/stages.h"

enum { PETE_PUZZLES = 12 };

extern const Lesson pete_puzzles[PETE_PUZZLES];

#endif
