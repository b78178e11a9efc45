/* Reads the monotonic clock, and writes durations as text. */
#include "base/clock.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

Nanos clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}

int clock_timeout(Nanos deadline)
{
    if (deadline == NEVER)
        return -1;
    Nanos left = later(deadline - clock_now(), 0);
    return (int)earlier((left + MILLISECOND - 1) / MILLISECOND, INT_MAX);
}

Duration duration_of(Nanos time, bool tenths)
{
    Duration duration;
    int64_t seconds = time / SECOND;
    int length = snprintf(duration.text, sizeof duration.text, "%" PRId64 ":%02d.%d", seconds / 60,
                          (int)(seconds % 60), (int)(time % SECOND / (SECOND / 10)));
    duration.text[tenths ? length : length - 2] = '\0';
    return duration;
}
