/* Spaces pictures out on a crowded machine. Waking, drawing and sending cost many times what the
 * rules do, so with fewer pictures every game can keep its speed. It reads no clock. */
#ifndef PROSPECTOR_PLAY_THROTTLE_H
#define PROSPECTOR_PLAY_THROTTLE_H
#include "base/clock.h"

/* Start with it zeroed. */
typedef struct {
    Nanos gap; /* frames get no picture for this long after each picture */
} Throttle;

/* Call this for each picture, with how late the game woke for it. */
void throttle_note(Throttle *throttle, Nanos lateness);

#endif
