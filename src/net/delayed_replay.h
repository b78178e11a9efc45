/* A copy of a server's replays that runs some time behind them, for the spectators of rated
 * matches. It reads no clock. */
#ifndef PROSPECTOR_NET_DELAYED_REPLAY_H
#define PROSPECTOR_NET_DELAYED_REPLAY_H

#include "base/clock.h"
#include "base/text.h"

/* Some whole lines of a match's replay. */
typedef struct {
    Nanos due;
    uint64_t match_number;
    size_t length;
    bool is_last; /* the match ends with these lines */
} ReplayPiece;

/* Start with it zeroed. */
typedef struct {
    Text text;             /* what has fallen due of one match's replay */
    uint64_t match_number; /* of that match */
    bool is_running;       /* more of it is to come */

    Text waiting;
    ReplayPiece *pieces; /* the parts of `waiting`, oldest first */
    size_t piece_count;
} DelayedReplay;

void delayed_replay_add(DelayedReplay *replay, const char *lines, ReplayPiece piece);
/* Moves the pieces that are due into `text`. */
void delayed_replay_advance(DelayedReplay *replay, Nanos now);
/* Returns when the next piece is due, or NEVER. */
Nanos delayed_replay_due(const DelayedReplay *replay);
void delayed_replay_free(DelayedReplay *replay);

#endif
