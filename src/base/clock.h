/* The monotonic clock, for loops and links. Rules never read it. */
#ifndef PROSPECTOR_BASE_CLOCK_H
#define PROSPECTOR_BASE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Nanos;

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)
#define NEVER INT64_MAX

Nanos clock_now(void);
/* Since 1970. Unlike clock_now, it holds from one boot to the next, and can be set. */
Nanos clock_wall(void);

/* The timeout that makes poll() return at the deadline and not before. */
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

/* As "1:05", or with tenths "1:05.3". */
Duration duration_of(Nanos time, bool tenths);

#endif
