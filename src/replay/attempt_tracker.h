/* Cuts a game into attempts as it runs, and adds them up. */
#ifndef PROSPECTOR_REPLAY_ATTEMPT_TRACKER_H
#define PROSPECTOR_REPLAY_ATTEMPT_TRACKER_H

#include "replay/attempt.h"

typedef struct {
    uint64_t cleared, deaths, found;
    uint64_t order; /* a bit for each of the first stages, set if it was cleared */
} StageTally;

enum { STAGES_IN_ORDER = 32 };

typedef struct {
    Attempt now;  /* its report is up to date only once it has ended */
    Attempt last; /* that ended, or zeroed */
    uint64_t interlude_frames, score_before;
    bool has_ended;
    StageTally tally;
    void (*ended)(void *context, const Attempt *attempt); /* optional */
    void *context;
} AttemptTracker;

/* For a game with stages, at frame 0. The AttemptTracker must be zeroed or in use, and keeps its
 * hook. */
void tracker_start(AttemptTracker *tracker, const Settings *settings, const void *state);
void tracker_frame(AttemptTracker *tracker, const void *state, Controls controls);
/* Ends the stage here, as when it is given up. One with no frame in it is let be. */
void tracker_cut(AttemptTracker *tracker, const void *state, const char *cause);
uint64_t tally_stages(const StageTally *tally);
void tracker_free(AttemptTracker *tracker);

#endif
