/* Reads the date and time. It has a file to itself, so that a test can link another in its place.
 */
#include "base/clock.h"

#include <time.h>

Nanos clock_wall(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}
