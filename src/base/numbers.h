/* Small arithmetic that C leaves out. */
#ifndef PROSPECTOR_BASE_NUMBERS_H
#define PROSPECTOR_BASE_NUMBERS_H

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int least, int most)
{
    return max_int(least, min_int(value, most));
}

static inline int sign_of(int value)
{
    return (value > 0) - (value < 0);
}

/* Wraps a value round into the range 0 to count - 1. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

/* Returns the position of the lowest bit that is set. `bits` must not be 0. */
static inline int lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

static inline int count_bits(uint64_t bits)
{
    return __builtin_popcountll(bits);
}

#endif
