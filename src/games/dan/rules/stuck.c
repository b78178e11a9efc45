/* Whether Dan is plainly stuck. The search sees only what the player does, and settles every doubt
 * in Dan's favour: a hidden tile is earth to enter and a floor to stand on, as suits him. */
#include "games/dan/dan.h"

typedef struct {
    const Dan *game;
    int needed[FIELD_ROWS][FIELD_COLUMNS]; /* the fewest ladders that might bring him here */
    bool changed;
} Hopes;

enum { UNREACHED = FIELD_ROWS * FIELD_COLUMNS };

/* Lets him land on each tile where the fall might end. */
static void arrive(Hopes *hopes, int column, int row, int ladders)
{
    for (bool falling = true; falling; row++) {
        Tile below = row + 1 < FIELD_ROWS ? tile_seen(hopes->game, column, row + 1) : TILE_ROCK;
        /* With a ladder in hand, any earth might have become a floor by then. */
        bool may_stop = below != TILE_EARTH || hopes->game->ladders > 0 || row == 0;
        if (may_stop && ladders < hopes->needed[row][column]) {
            hopes->needed[row][column] = ladders;
            hopes->changed = true;
        }
        falling = below != TILE_ROCK && below != TILE_LADDER;
    }
}

static void move_on_from(Hopes *hopes, int column, int row)
{
    const Dan *game = hopes->game;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = column - 1; x <= column + 1; x++) {
            Tile tile = is_on_field(x, y) ? tile_seen(game, x, y) : TILE_ROCK;
            bool climbs = y < row && tile != TILE_HIDDEN && tile != TILE_SURFACE &&
                          tile_seen(game, column, row) != TILE_LADDER;
            int ladders = hopes->needed[row][column] + climbs;
            if (tile != TILE_ROCK && (uint32_t)ladders <= game->ladders)
                arrive(hopes, x, y, ladders);
        }
}

bool dan_is_stuck(const Dan *game)
{
    Hopes hopes = {.game = game, .changed = true};
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++)
            hopes.needed[row][column] = UNREACHED;
    hopes.needed[game->dan.row][game->dan.column] = 0;

    while (hopes.changed) {
        hopes.changed = false;
        for (int row = FIELD_ROWS - 1; row >= 0; row--)
            for (int column = 0; column < FIELD_COLUMNS; column++) {
                if (hopes.needed[row][column] == UNREACHED)
                    continue;
                if (row == 0)
                    return false;
                move_on_from(&hopes, column, row);
            }
    }
    return true;
}
