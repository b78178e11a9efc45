/* Adjusts the gap between pictures to how late the game wakes. */
#include "play/throttle.h"

#define LATE (8 * MILLISECOND)
#define WIDEST_GAP (95 * MILLISECOND)
#define SHRINKING MILLISECOND

/* The gap grows quickly and shrinks slowly, so that many games on one machine settle together. */
void throttle_note(Throttle *throttle, Nanos lateness)
{
    throttle->gap = lateness > LATE ? earlier(throttle->gap + lateness, WIDEST_GAP)
                                    : later(throttle->gap - SHRINKING, 0);
}
