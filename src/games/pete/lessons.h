/* Five short mines that teach the game. */
#ifndef GAMES_PETE_LESSONS_H
#define GAMES_PETE_LESSONS_H

#include "games/stages.h"

enum { PETE_LESSONS = 5 };

extern const Lesson pete_lessons[PETE_LESSONS];

#endif
