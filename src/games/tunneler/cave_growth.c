/* A cave's second phase: rock beside open ground crumbles at random, 64 pixels at a time. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/map.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPEN_PERCENT = 62,
    FADE = 70, /* pixels from the edge, over which the chance falls to nothing */
    CHANCE_BITS = 10,
    FULL_CHANCE = (30 << CHANCE_BITS) / 100,
};

/* The chances of a word's 64 pixels, sliced: bits[0] holds the highest bit of each. */
typedef struct {
    uint64_t bits[CHANCE_BITS];
} Chances;

/* A row of them for each distance from the top or bottom edge, up to FADE. */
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
    for (int bit = 0; candidates && bit < CHANCE_BITS; bit++) {
        uint64_t random = rng_next(rng);
        below |= candidates & chances->bits[bit] & ~random;
        candidates &= ~(chances->bits[bit] ^ random);
    }
    return below;
}

void cave_grow(const Plane *open, Rng *rng)
{
    int words = open->words;
    Chances *table = slice_chances(open);
    uint64_t *above = allocate((size_t)words * sizeof *above); /* as it was before this pass */
    uint64_t *nearby = allocate((size_t)words * sizeof *nearby);
    int64_t wanted =
        (int64_t)open->width * open->height * OPEN_PERCENT / 100 - (int64_t)plane_count(open);
    while (wanted > 0) {
        memset(above, 0, (size_t)words * sizeof *above);
        for (int y = 1; y < open->height - 1 && wanted > 0; y++) {
            uint64_t *row = plane_row(open, y);
            const Chances *chances =
                &table[min_int(FADE, min_int(y, open->height - 1 - y)) * words];
            for (int word = 0; word < words; word++) {
                nearby[word] = above[word] | row[word] | row[word + words];
                above[word] = row[word];
            }
            for (int word = 0; word < words; word++) {
                uint64_t candidates =
                    (nearby[word] | lefts_of(nearby, word) | rights_of(nearby, word, words)) &
                    ~row[word];
                uint64_t opened = roll(candidates, &chances[word], rng);
                row[word] |= opened;
                for (; opened; opened &= opened - 1)
                    wanted--;
            }
        }
    }
    free(table);
    free(above);
    free(nearby);
}
