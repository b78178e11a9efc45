/* Smoothing: rock with under 3 rock neighbours opens, and open ground with 5 or more turns to rock.
 *
 * Rows are done in order, and in each the even columns and then the odd, so no two pixels that
 * change together are neighbours. Each change then shortens the coast, and the process must stop.
 */
#include "base/memory.h"
#include "games/tunneler/maps/map.h"

#include <stdlib.h>

#define EVEN_COLUMNS UINT64_C(0x5555555555555555)

typedef struct {
    uint64_t sum, carry;
} BitSum;

static BitSum add(uint64_t a, uint64_t b, uint64_t c)
{
    return (BitSum){a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

/* The pixels of a word that the rule would flip, found by counting open neighbours in bit slices.
 */
static uint64_t flips(const uint64_t *row, int word, int words)
{
    const uint64_t *above = row - words, *below = row + words;
    BitSum top = add(lefts_of(above, word), above[word], rights_of(above, word, words));
    BitSum bottom = add(lefts_of(below, word), below[word], rights_of(below, word, words));
    BitSum sides = add(lefts_of(row, word), rights_of(row, word, words), 0);
    BitSum twos = add(top.carry, bottom.carry, sides.carry);
    BitSum more_twos = add(twos.sum, add(top.sum, bottom.sum, sides.sum).carry, 0);
    uint64_t four_or_more = twos.carry | more_twos.carry;
    uint64_t six_or_more = (twos.carry & more_twos.carry) | (four_or_more & more_twos.sum);
    return row[word] ? (row[word] & ~four_or_more) | (~row[word] & six_or_more) : six_or_more;
}

/* Smooths one row, looking only at words near a recent change. A pixel on the border has too few
 * neighbours to open. */
static bool smooth_row(const Plane *open, int y, uint8_t *changed_in, uint8_t pass)
{
    uint64_t *row = plane_row(open, y);
    int stride = open->words + 2;
    bool changed = false;
    for (int parity = 0; parity < 2; parity++)
        for (int word = 0; word < open->words; word++) {
            uint8_t *mark = &changed_in[y * stride + word + 1];
            uint64_t flipped = (uint8_t)(pass - *mark) <= 1
                                   ? flips(row, word, open->words) & EVEN_COLUMNS << parity
                                   : 0;
            if (!flipped)
                continue;
            row[word] ^= flipped;
            changed = true;
            for (int near = -1; near <= 1; near++)
                mark[near - stride] = mark[near] = mark[near + stride] = pass;
        }
    return changed;
}

void map_smooth(const Plane *open)
{
    uint8_t *changed_in = allocate(
        (size_t)(open->words + 2) *
        (size_t)open->height); /* the pass in which each word or a neighbour last changed */
    bool changed = true;
    for (uint8_t pass = 1; changed; pass++) {
        changed = false;
        for (int y = 1; y < open->height - 1; y++)
            changed |= smooth_row(open, y, changed_in, pass);
    }
    free(changed_in);
}
