/* Says what killed Pete, and what the player can do about it. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_DEATHS_H
#define PROSPECTOR_GAMES_PETE_DRAW_DEATHS_H

#include "games/pete/pete.h"

typedef struct {
    const char *cause, *advice;
} DeathWords;

/* Both are NULL while Pete is alive. */
DeathWords death_words(const Pete *game);

#endif
