/* Adjusts the gap between pictures to how late the frames are running. */
#include "play/throttle.h"

#define LATE (6 * MILLISECOND)
#define WIDEST_GAP (95 * MILLISECOND)
#define SHRINKING (MILLISECOND / 3)

/* The gap grows quickly and shrinks slowly, so that many games on one machine settle together. */
void throttle_note(Throttle *throttle, Nanos lateness)
{
    throttle->gap = lateness > LATE ? earlier(throttle->gap + lateness, WIDEST_GAP)
                                    : later(throttle->gap - SHRINKING, 0);
}

bool throttle_allows(Throttle *throttle, Nanos now)
{
    if (now - throttle->drawn_at < throttle->gap)
        return false;
    throttle->drawn_at = now;
    return true;
}
