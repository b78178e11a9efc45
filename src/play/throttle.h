/* Spaces pictures out on a crowded machine. Drawing and sending cost many times what the rules do,
 * so with fewer pictures every game can still run its frames on time. It reads no clock. */
#ifndef PLAY_THROTTLE_H
#define PLAY_THROTTLE_H
#include "base/clock.h"

/* Zeroed, it lets every picture through. */
typedef struct {
    Nanos gap, drawn_at;
} Throttle;

/* Tells it how long after its time a frame was run. */
void throttle_note(Throttle *throttle, Nanos lateness);
/* Whether to draw now. */
bool throttle_allows(Throttle *throttle, Nanos now);

#endif
