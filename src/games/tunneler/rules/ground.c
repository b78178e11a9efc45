/* The ground of a match: what has been dug, and whose base a pixel is in. */
#include "base/hash.h"
#include "games/tunneler/tunneler.h"

#include <stdlib.h>

void clear_dirt(Tunneler *game, int x, int y)
{
    if (terrain_at(game, x, y) != TERRAIN_DIRT)
        return;
    size_t word = (size_t)y * (size_t)words_for(game->width) + (size_t)x / WORD_BITS;
    game->planes[plane_words(game) + word] |= UINT64_C(1) << x % WORD_BITS;
    hash_number(&game->ground_hash, (uint64_t)y << 16 | (uint64_t)x);
}

int base_around(const Tunneler *game, int x, int y, int reach)
{
    for (int seat = 0; seat < game->tank_count; seat++)
        if (abs(x - game->tanks[seat].base.x) <= reach &&
            abs(y - game->tanks[seat].base.y) <= reach)
            return seat;
    return NOBODY;
}
