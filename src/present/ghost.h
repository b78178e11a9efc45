/* A ghost is another attempt at the same stage, run beside the player's. It never affects the game.
 */
#ifndef PROSPECTOR_PRESENT_GHOST_H
#define PROSPECTOR_PRESENT_GHOST_H

#include "replay/attempt.h"

typedef struct {
    Attempt attempt;
    const char *name;
    void *state; /* NULL if there is no ghost */
    uint64_t frame;
    uint64_t *splits; /* the frame of each of its finds, and then of its finish */
    int split_count;
    int passed;        /* how many splits the player has passed */
    int frames_behind; /* how far behind the player was at the last split */
} Ghost;

/* The Ghost must be zeroed or in use. The name must outlast it. */
void ghost_start(Ghost *ghost, const Attempt *attempt, const char *name);
/* Runs the ghost up to the frame of the player's state, and compares the two. */
GhostRace ghost_follow(Ghost *ghost, const void *state);
void ghost_stop(Ghost *ghost);

#endif
