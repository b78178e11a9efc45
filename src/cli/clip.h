/* Which part of a replay to export, and how fast. */
#ifndef CLI_CLIP_H
#define CLI_CLIP_H

#include "cli/commands.h"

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

bool clip_from_options(Clip *clip, const Arguments *arguments, Problem *problem);
bool clip_has_begun(const Clip *clip, Position position);
/* The place that `to` names is the last in the clip. A stage is in it to its end. */
bool clip_has_ended(const Clip *clip, Position position);

#endif
