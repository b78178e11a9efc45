/* A cave's second phase: rock beside open ground crumbles at random, 64 pixels at a time. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/maps/map.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPEN_PERCENT = 62,
    FADE = 70, /* pixels from the edge, over which the chance falls to nothing */
    CHANCE_BITS = 10,
    FULL_CHANCE = (30 << CHANCE_BITS) / 100,
};

/* The chances of a word's 64 pixels, in bit slices: bits[0] holds the highest bit of each. */
typedef struct {
    uint64_t bits[CHANCE_BITS];
} Chances;

/* Returns a row of Chances for each distance from the top or bottom edge, up to FADE. */
static Chances *slice_chances(const Plane *open)
{
    Chances *table = allocate((size_t)(FADE + 1) * (size_t)open->words * sizeof *table);
    for (int distance = 1; distance <= FADE; distance++)
        for (int word = 0; word < open->words; word++) {
            Chances *chances = &table[distance * open->words + word];
            const Chances *nearer = chances - open->words;
            uint64_t inner = span_mask(word, distance, open->width - 1 - distance);
            int chance = FULL_CHANCE * distance / FADE;
            for (int bit = 0; bit < CHANCE_BITS; bit++)
                chances->bits[bit] = (nearer->bits[bit] & ~inner) |
                                     (chance >> (CHANCE_BITS - 1 - bit) & 1 ? inner : 0);
        }
    return table;
}

/* Compares a random number with each candidate's chance, drawing bits until all are decided. */
static uint64_t roll(uint64_t candidates, const Chances *chances, Rng *rng)
{
    uint64_t below = 0;
#pragma GCC unroll 10
    for (int bit = 0; bit < CHANCE_BITS; bit++) {
        uint64_t decided = candidates & (chances->bits[bit] ^ rng_next(rng));
        below |= decided & chances->bits[bit];
        candidates ^= decided;
        if (!candidates)
            break;
    }
    return below;
}

/* Grows one row, and returns how many pixels opened. `above` holds the row above as it was before
 * this pass, and receives this row's old value. */
static int grow_row(uint64_t *restrict row, uint64_t *restrict above, int words,
                    const Chances *chances, Rng *restrict rng)
{
    const uint64_t *below = row + words;
    uint64_t left = 0, here = above[0] | row[0] | below[0];
    int count = 0;
    for (int word = 0; word < words; word++) {
        uint64_t right = word + 1 < words ? above[word + 1] | row[word + 1] | below[word + 1] : 0;
        uint64_t nearby =
            here | here << 1 | here >> 1 | left >> (WORD_BITS - 1) | right << (WORD_BITS - 1);
        uint64_t candidates = nearby & ~row[word];
        above[word] = row[word];
        left = here;
        here = right;
        if (!candidates)
            continue;
        uint64_t opened = roll(candidates, &chances[word], rng);
        row[word] |= opened;
        for (; opened; opened &= opened - 1)
            count++;
    }
    return count;
}

void cave_grow(const Plane *open, Rng *rng)
{
    int words = open->words;
    Chances *table = slice_chances(open);
    uint64_t *above = allocate((size_t)words * sizeof *above);
    int64_t wanted =
        (int64_t)open->width * open->height * OPEN_PERCENT / 100 - (int64_t)plane_count(open);
    while (wanted > 0) {
        memset(above, 0, (size_t)words * sizeof *above);
        for (int y = 1; y < open->height - 1 && wanted > 0; y++)
            wanted -=
                grow_row(plane_row(open, y), above, words,
                         &table[min_int(FADE, min_int(y, open->height - 1 - y)) * words], rng);
    }
    free(table);
    free(above);
}
