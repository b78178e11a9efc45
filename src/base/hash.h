/* 64-bit FNV-1a. Numbers go in low byte first, so that every machine gets the same hash. */
#ifndef PROSPECTOR_BASE_HASH_H
#define PROSPECTOR_BASE_HASH_H

#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)
enum { HASH_DIGITS = 16 };

static inline void hash_byte(uint64_t *hash, uint8_t byte)
{
    *hash = (*hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline void hash_number(uint64_t *hash, uint64_t number)
{
#pragma GCC unroll 8
    for (int shift = 0; shift < 64; shift += 8)
        hash_byte(hash, (uint8_t)(number >> shift));
}

#endif
