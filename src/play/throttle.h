/* Spaces pictures out on a crowded machine. Drawing and sending cost many times what the rules do,
 * so with fewer pictures every game can still run its frames on time. It reads no clock. */
#ifndef PROSPECTOR_PLAY_THROTTLE_H
#define PROSPECTOR_PLAY_THROTTLE_H
#include "base/clock.h"

/* A zeroed Throttle lets every picture through. */
typedef struct {
    Nanos gap, drawn_at;
} Throttle;

/* Call this with how late each frame was run. */
void throttle_note(Throttle *throttle, Nanos lateness);
/* Returns whether to draw now. If so, it assumes that the caller does. */
bool throttle_allows(Throttle *throttle, Nanos now);

#endif
