/* Gets random numbers from the operating system. */
#include "base/entropy.h"

#include "base/clock.h"
#include "base/rng.h"

#include <sys/random.h>
#include <unistd.h>

uint64_t entropy(void)
{
    uint64_t number;
    if (getentropy(&number, sizeof number) == 0)
        return number;
    return rng_next(&(Rng){(uint64_t)clock_now() ^ (uint64_t)getpid() << 40});
}
