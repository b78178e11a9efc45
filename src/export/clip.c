/* Says which frames of a replay lie in a clip. */
#include "export/clip.h"

static uint64_t measure(ClipBound bound, Position position)
{
    return bound.kind == BOUND_FRAME  ? position.frame
           : bound.kind == BOUND_TIME ? (uint64_t)position.time
                                      : position.stage;
}

bool clip_has_begun(const Clip *clip, Position position)
{
    return measure(clip->from, position) >= clip->from.value;
}

bool clip_has_ended(const Clip *clip, Position position)
{
    return clip->to.kind != BOUND_NONE && measure(clip->to, position) > clip->to.value;
}
