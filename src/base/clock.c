#include "base/clock.h"

#include <limits.h>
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
