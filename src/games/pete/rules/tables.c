/* The original's levels and goodies, as the Games Explained project documents them. */
#include "games/pete/pete.h"

#include <string.h>

/* clang-format off */
const Level pete_levels[LEVELS] = {
    /* sticks   water   night   small   tall     fuse
     *    release   day   creatures wide    large     big fuse */
    {  5,  7,  5,  4,  3,  1,   2,  2,  3,  5,  120, 255},
    {  5,  7,  4,  3,  2,  2,   3,  4,  5,  5,  110, 250},
    {  6,  6,  4,  3,  2,  2,   3,  7,  7,  4,  110, 240},
    {  7,  6,  4,  3,  2,  3,   4,  5,  8,  5,  105, 230},
    {  8,  6,  4,  3,  2,  3,   5,  6,  3,  6,  100, 220},
    {  9,  6,  4,  3,  2,  3,   7,  7,  5,  5,   90, 215},
    {  9,  5,  4,  3,  2,  3,   9,  8,  6,  6,   95, 210},
    {  9,  5,  4,  3,  2,  3,  10,  7,  3,  6,   80, 210},
    { 10,  5,  3,  3,  2,  4,  10,  7,  7,  7,   80, 210},
    { 10,  5,  3,  2,  2,  4,  10,  8,  9,  7,   80, 200},
    { 11,  5,  3,  2,  1,  4,  10,  8,  5,  8,   75, 180},
    { 12,  5,  3,  2,  1,  4,  10,  5,  9,  8,   70, 160},
    { 13,  4,  3,  2,  1,  4,  11,  8, 10,  9,   65, 140},
    { 14,  4,  3,  2,  1,  4,  12,  9,  6,  9,   65, 120},
    { 15,  4,  3,  2,  1,  4,  12,  9, 11,  9,   65, 100},
    { 16,  4,  2,  2,  1,  4,  12, 11, 11, 10,   60,  90},
};

const GoodieShape goodie_shapes[SIZES] = {
    [SIZE_SMALL] = {1, 1, NUGGET,    PEBBLE},
    [SIZE_WIDE]  = {2, 1, OIL,       DARK_LUMP},
    [SIZE_X2]    = {2, 1, X2,        X2},
    [SIZE_TALL]  = {1, 2, GOLD_SEAM, GAS},
    [SIZE_LARGE] = {2, 2, VEIN,      PALE_CRYSTALS},
};

const char *const goodie_names[GOODIE_KINDS + 1] = {
    [NUGGET] = "nugget", [GEM] = "gem", [ORE] = "ore", [PEBBLE] = "pebble",
    [OIL] = "oil", [PALE_LUMP] = "pale-lump", [DARK_LUMP] = "dark-lump",
    [X2] = "x2",
    [GOLD_SEAM] = "gold-seam", [SILVER_SEAM] = "silver-seam", [COAL_SEAM] = "coal-seam",
    [GAS] = "gas",
    [VEIN] = "vein", [CRYSTALS] = "crystals", [BOULDERS] = "boulders",
    [MONEY_BAG] = "money-bag", [QUESTION] = "question", [PALE_CRYSTALS] = "pale-crystals",
};

const uint8_t goodie_points[GOODIE_KINDS] = {
    [NUGGET] = 60, [GEM] = 55, [ORE] = 50, [PEBBLE] = 35,
    [OIL] = 15, [PALE_LUMP] = 5, [DARK_LUMP] = 20,
    [GOLD_SEAM] = 25, [SILVER_SEAM] = 15, [COAL_SEAM] = 15, [GAS] = 15,
    [VEIN] = 50, [CRYSTALS] = 55, [BOULDERS] = 60, [MONEY_BAG] = 70, [PALE_CRYSTALS] = 80,
};
/* clang-format on */

GoodieSize goodie_size(GoodieKind kind)
{
    GoodieSize size = SIZE_SMALL;
    while (size < SIZE_LARGE && kind > goodie_shapes[size].last)
        size++;
    return size;
}

Rect goodie_area(Goodie goodie)
{
    const GoodieShape *shape = &goodie_shapes[goodie_size(goodie.kind)];
    return (Rect){goodie.cell.column, goodie.cell.row, shape->width, shape->height};
}

Goodie goodie_placed(PlacedItem item)
{
    return (Goodie){{(int8_t)item.column, (int8_t)item.row}, item.word, false};
}

void lay_plain_ground(Layout ground)
{
    memset(ground, GROUND_WALL, sizeof(Layout));
    for (int row = SURFACE_ROWS; row <= BOTTOM_ROW; row++) {
        memset(&ground[row][LEFT_COLUMN], GROUND_EARTH, RIGHT_COLUMN - LEFT_COLUMN + 1);
        ground[row][SHAFT] = GROUND_TUNNEL;
    }
}
