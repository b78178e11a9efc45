/* Tells a held key's repeats from taps, by their timing alone. A plain terminal sends a held key as
 * presses: one, then a delay, then a quick stream. */
#ifndef PROSPECTOR_PLAY_KEY_REPEAT_H
#define PROSPECTOR_PLAY_KEY_REPEAT_H

#include "base/clock.h"

#include <stdbool.h>

#define SHORTEST_REPEAT_DELAY (200 * MILLISECOND)
#define LONGEST_REPEAT_DELAY (720 * MILLISECOND)
#define SLOWEST_REPEAT (100 * MILLISECOND)

/* Describes the last key. Start with it zeroed. */
typedef struct {
    int key;
    Nanos at;
    bool after_delay; /* it came as long after the one before as a first repeat would */
    bool repeating;
} RepeatDetector;

/* Takes note of a key, which may be any number but 0. Returns the time since the last key if that
 * was the same one, and otherwise NEVER. */
Nanos detect_repeat(RepeatDetector *detector, int key, Nanos now);

#endif
