/* Copies of one game's state at even intervals, for seeking, within a fixed amount of memory. */
#ifndef PROSPECTOR_REPLAY_SNAPSHOTS_H
#define PROSPECTOR_REPLAY_SNAPSHOTS_H

#include "games/game.h"

enum { MAX_SNAPSHOTS = 256 };

typedef struct {
    const Game *game;
    void *states[MAX_SNAPSHOTS]; /* at each multiple of the interval */
    int count, limit;
    uint64_t interval;
} Snapshots;

/* Forgets any others, and keeps the state of frame 0. The Snapshots may be zeroed. */
void snapshots_start(Snapshots *snapshots, const Game *game, const void *state);
/* Keeps the state if it is the next one due. */
void snapshots_offer(Snapshots *snapshots, uint64_t frame, const void *state);
/* Returns the last state kept at or before *frame, and sets *frame to that state's frame. */
const void *snapshots_before(const Snapshots *snapshots, uint64_t *frame);
void snapshots_free(Snapshots *snapshots);

#endif
