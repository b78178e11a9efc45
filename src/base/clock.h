/* Clocks and durations, for main loops and the network. Game rules never read a clock. */
#ifndef PROSPECTOR_BASE_CLOCK_H
#define PROSPECTOR_BASE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Nanos;

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

Nanos clock_now(void);
/* Returns the time since 1970. Unlike clock_now, it carries on across a reboot, and can be set
 * back. */
Nanos clock_wall(void);

/* Returns the timeout that makes poll() return at the deadline and not before. */
int clock_timeout(Nanos deadline);

static inline Nanos earlier(Nanos a, Nanos b)
{
    return a < b ? a : b;
}

static inline Nanos later(Nanos a, Nanos b)
{
    return a > b ? a : b;
}

typedef struct {
    char text[28];
} Duration;

/* Writes a time as "1:05", or with tenths as "1:05.3". */
Duration duration_of(Nanos time, bool tenths);

#endif
