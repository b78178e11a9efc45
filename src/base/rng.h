/* The SplitMix64 random number generator, which is the only source of chance in any game. */
#ifndef PROSPECTOR_BASE_RNG_H
#define PROSPECTOR_BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

#define RNG_STRIDE UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t z = rng->state += RNG_STRIDE;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

/* Returns a number from 0 to limit - 1. */
static inline int rng_below(Rng *rng, int limit)
{
    return (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

/* Returns a fixed random number for a place, so that pictures get texture without using a game's
 * generator. */
static inline uint32_t noise_at(int x, int y)
{
    Rng rng = {(uint32_t)x * (UINT64_C(1) << 32) + (uint32_t)y};
    return (uint32_t)(rng_next(&rng) >> 32);
}

#endif
