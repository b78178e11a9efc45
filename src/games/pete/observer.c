/* Gives programs the whole mine, as the small map shows it, and the numbers of the status line. */
#include "games/pete/rules/rules.h"

#include <string.h>

enum { SEEN_FACE = GROUND_WATER + 1, SEEN_CREATURE, SEEN_PETE };

/* Copies the ground, with one value for all water. The last cells are always wall, so the loop can
 * cover a multiple of 16 cells, which lets the compiler vectorise it. */
static void see_ground(const uint8_t *restrict ground, uint8_t *restrict grid)
{
    enum { CELLS = MINE_ROWS * MINE_COLUMNS, IN_BLOCKS = CELLS / 16 * 16 };
    const uint8_t water = GROUND_WATER;
#pragma GCC unroll 8
    for (size_t i = 0; i < IN_BLOCKS; i++) {
        uint8_t cell = ground[i];
        grid[i] = cell < water ? cell : water;
    }
    memset(grid + IN_BLOCKS, GROUND_WALL, CELLS - IN_BLOCKS);
}

static void observe(const void *state, int seat, uint8_t *grid, int32_t *figures)
{
    (void)seat;
    const Pete *game = state;
    const Mine *mine = &game->mine;
    see_ground((const uint8_t *)mine->ground, grid);

    if (mine->face != NO_FACE) {
        Rect face = goodie_area(game->goodies[mine->face]);
        for (int row = face.y; row < face.y + face.height; row++)
            memset(&grid[row * MINE_COLUMNS + face.x], SEEN_FACE, (size_t)face.width);
    }
    for (const Figure *creature = mine->creatures; creature < mine->creatures + MAX_CREATURES;
         creature++)
        if (creature->moving)
            grid[creature->cell.row * MINE_COLUMNS + creature->cell.column] = SEEN_CREATURE;
    grid[mine->pete.cell.row * MINE_COLUMNS + mine->pete.cell.column] = SEEN_PETE;
    const int32_t seen[] = {mine->pete.cell.column,
                            mine->pete.cell.row,
                            quarters_short(&mine->pete),
                            mine->goodies_left,
                            mine->sticks_held,
                            (int32_t)game->men,
                            game->level,
                            (int32_t)mine->clock};
    memcpy(figures, seen, sizeof seen);
}

const Observer pete_observer = {MINE_ROWS, MINE_COLUMNS, "=#$H%.!*~F&P",
                                "column row steps_left goodies sticks men level clock", observe};
