/* Decides whether Dan is certainly stuck. The search sees only what the player does, and assumes
 * the best of each hidden tile: it is earth to enter or a floor to stand on, as needed. */
#include "games/dan/dan.h"

typedef struct {
    const Dan *game;
    int needed[FIELD_ROWS][FIELD_COLUMNS]; /* the fewest ladders that might bring him here */
    bool changed;
} StuckSearch;

enum { UNREACHED = FIELD_ROWS * FIELD_COLUMNS };

/* Records each tile on which a fall from here might end. */
static void arrive(StuckSearch *search, int column, int row, int ladders)
{
    for (bool falling = true; falling; row++) {
        Tile below = row + 1 < FIELD_ROWS ? tile_seen(search->game, column, row + 1) : TILE_ROCK;
        /* With a ladder in hand, any earth might have become a floor by then. */
        bool may_stop = below != TILE_EARTH || search->game->ladders > 0 || row == 0;
        if (may_stop && ladders < search->needed[row][column]) {
            search->needed[row][column] = ladders;
            search->changed = true;
        }
        falling = below != TILE_ROCK && below != TILE_LADDER;
    }
}

static void move_on_from(StuckSearch *search, int column, int row)
{
    const Dan *game = search->game;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++) {
            Tile tile = is_on_field(x, y) ? tile_seen(game, x, y) : TILE_ROCK;
            bool climbs = y < row && tile != TILE_HIDDEN && tile != TILE_SURFACE &&
                          tile_seen(game, column, row) != TILE_LADDER;
            int ladders = search->needed[row][column] + climbs;
            if (tile != TILE_ROCK && (uint32_t)ladders <= game->ladders)
                arrive(search, x, y, ladders);
        }
}

bool dan_is_stuck(const Dan *game)
{
    StuckSearch search = {.game = game, .changed = true};
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++)
            search.needed[row][column] = UNREACHED;
    search.needed[game->dan.row][game->dan.column] = 0;

    while (search.changed) {
        search.changed = false;
        for (int row = FIELD_ROWS - 1; row >= 0; row--)
            for (int column = 0; column < FIELD_COLUMNS; column++) {
                if (search.needed[row][column] == UNREACHED)
                    continue;
                if (row == 0)
                    return false;
                move_on_from(&search, column, row);
            }
    }
    return true;
}
