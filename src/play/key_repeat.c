/* Compares the gap between two presses of a key with the gaps that keyboards repeat at. */
#include "play/key_repeat.h"

Nanos detect_repeat(RepeatDetector *detector, int key, Nanos now)
{
    Nanos gap = detector->key == key ? now - detector->at : NEVER;
    bool is_delay = gap >= SHORTEST_REPEAT_DELAY && gap <= LONGEST_REPEAT_DELAY;
    *detector = (RepeatDetector){key, now, .after_delay = is_delay && !detector->repeating,
                                 .repeating = gap < SLOWEST_REPEAT &&
                                              (detector->after_delay || detector->repeating)};
    return gap;
}
