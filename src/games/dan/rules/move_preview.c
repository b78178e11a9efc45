/* Applies the rules of a move without looking under hidden tiles. */
#include "games/dan/rules/move_preview.h"

const Way dan_ways[MOVES] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

MovePreview preview_move(const Dan *game, Spot from, Way way)
{
    Spot to = {(int8_t)(from.column + way.across), (int8_t)(from.row + way.down)};
    Tile tile = is_on_field(to.column, to.row) ? tile_seen(game, to.column, to.row) : TILE_ROCK;
    MovePreview preview = {
        .blocked = tile == TILE_ROCK, .digs = tile == TILE_HIDDEN, .tile = to, .end = to};
    if (preview.blocked)
        return preview;
    preview.needs_ladder = way.down < 0 && !preview.digs && tile != TILE_SURFACE &&
                           tile_seen(game, from.column, from.row) != TILE_LADDER;
    bool stands =
        (preview.needs_ladder && way.across == 0) || (to.row == 0 && to.column == EXIT_COLUMN);
    while (!stands && preview.end.row + 1 < FIELD_ROWS &&
           tile_seen(game, to.column, preview.end.row + 1) == TILE_EARTH)
        preview.end.row++;
    return preview;
}
