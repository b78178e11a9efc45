/* Divides a game into attempts as it runs, and keeps their totals. */
#ifndef PROSPECTOR_REPLAY_ATTEMPT_TRACKER_H
#define PROSPECTOR_REPLAY_ATTEMPT_TRACKER_H

#include "replay/attempt.h"

enum { MOST_CLEARED_BITS = 32 };

typedef struct {
    uint64_t cleared, deaths, found;
    /* Bit N is set if attempt N, from 0, cleared its stage. Attempts after the first
     * MOST_CLEARED_BITS have no bit. */
    uint64_t cleared_bits;
} StageTally;

typedef struct {
    Attempt now;  /* its report is up to date only once it has ended */
    Attempt last; /* the last attempt that ended, or zeroed */
    uint64_t interlude_frames, score_before;
    bool has_ended;
    StageTally tally;
    void (*ended)(void *context, const Attempt *attempt); /* optional; is given each attempt */
    void *context;
} AttemptTracker;

/* Call this at frame 0 of a game with stages. The tracker must be zeroed or in use. It keeps its
 * `ended` hook. */
void tracker_start(AttemptTracker *tracker, const Settings *settings, const void *state);
void tracker_frame(AttemptTracker *tracker, const void *state, Controls controls);
/* Ends the attempt here, as when it is given up. It does nothing if the attempt has no frames. */
void tracker_cut(AttemptTracker *tracker, const void *state, const char *cause);
/* Returns how many attempts have ended. */
uint64_t tally_stages(const StageTally *tally);
void tracker_free(AttemptTracker *tracker);

#endif
