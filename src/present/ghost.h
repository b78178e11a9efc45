/* Another try at the same stage, run beside the player's. It never touches the game. */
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
    int passed;        /* how many of those the player has made */
    int frames_behind; /* at the last of them */
} Ghost;

/* The Ghost must be zeroed or in use. The name must outlast it. */
void ghost_start(Ghost *ghost, const Attempt *attempt, const char *name);
/* Brings it level with the player's state. */
GhostRace ghost_follow(Ghost *ghost, const void *state);
void ghost_stop(Ghost *ghost);

#endif
