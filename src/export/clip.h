/* The clip: the part of a replay that is exported, and its speed. */
#ifndef PROSPECTOR_EXPORT_CLIP_H
#define PROSPECTOR_EXPORT_CLIP_H

#include "base/clock.h"

typedef struct {
    enum { BOUND_NONE, BOUND_FRAME, BOUND_TIME, BOUND_STAGE } kind;
    uint64_t value; /* frames, nanoseconds, or a stage from 1 */
} ClipBound;

/* How far a replay has got, over all the games in its file. */
typedef struct {
    uint64_t frame, stage;
    Nanos time;
} Position;

typedef struct {
    ClipBound from, to;
    int percent; /* of the game's own speed */
} Clip;

bool clip_has_begun(const Clip *clip, Position position);
/* The clip includes the place that `to` names. If that is a stage, it includes all of the stage. */
bool clip_has_ended(const Clip *clip, Position position);

#endif
