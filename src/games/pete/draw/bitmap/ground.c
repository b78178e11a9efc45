/* Draws the ground as sprites. The earth never changes, so it is a few wide sprites. The tunnels
 * lie over it in narrow strips, and each cell that is changing lies over those. */
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"

enum { SIDE = CELL_PIXELS, EARTH_COLUMNS = 30, STRIP_COLUMNS = 6, STRIP_ROWS = 7 };

const char ladder_pixels[] =
    "Gt    Gt/GLLLLLGt/Gt    Gt/Gt    Gt/Gt    Gt/GLLLLLGt/Gt    Gt/Gt    Gt";
const char debris_pixels[] =
    "        /        /   se   /  seed  / e eddse/sed seed/eedseedd/dddedddd";

typedef enum { KIND_SOLID, KIND_DRY, KIND_FILLING, KIND_WET } Kind;

static Kind kind_of(Ground ground)
{
    if (ground < GROUND_LADDER)
        return KIND_SOLID;
    if (ground == GROUND_WATER || ground >= GROUND_BRIMMING)
        return KIND_WET;
    return ground >= GROUND_FILLING ? KIND_FILLING : KIND_DRY;
}

static Kind kind_at(const Mine *mine, int column, int row)
{
    if (row < SURFACE_ROWS || row > BOTTOM_ROW || column < 0 || column >= MINE_COLUMNS)
        return KIND_SOLID;
    return kind_of(mine->ground[row][column]);
}

/* Packs the kinds of a strip's cells in one row, and of the cell on either side. */
static uint64_t kinds_in_row(const Mine *mine, int first, int row)
{
    uint64_t kinds = 0;
    if (row < SURFACE_ROWS || row > BOTTOM_ROW)
        return 0;
    int last = min_int(first + STRIP_COLUMNS, MINE_COLUMNS - 1);
    for (int column = max_int(first - 1, 0); column <= last; column++)
        kinds = kinds << 2 | kind_of(mine->ground[row][column]);
    return kinds;
}

static Rect cell_area(const BitmapViewport *viewport, Place place)
{
    return (Rect){viewport->x + SIDE * place.column, viewport->y + SIDE * place.row, SIDE, SIDE};
}

static void paint_bedrock(const Bitmap *bitmap, int first_column)
{
    for (int row = SURFACE_ROWS; row < MINE_ROWS; row++)
        for (int i = 0, column = first_column; i < EARTH_COLUMNS; i++, column++)
            if (row > BOTTOM_ROW || column < LEFT_COLUMN || column > RIGHT_COLUMN)
                paint_pixels(bitmap, SIDE * i, SIDE * (row - SURFACE_ROWS), bedrock_pixels,
                             noise_at(column, row) % 2);
}

static void place_earth(const BitmapViewport *viewport, int column)
{
    Rect area = cell_area(viewport, (Place){(int8_t)column, SURFACE_ROWS});
    area.width *= EARTH_COLUMNS;
    area.height *= MINE_ROWS - SURFACE_ROWS;
    const Bitmap *bitmap =
        sprite_layer_place(viewport->sprite_layer,
                           SPRITE_KEY(SPRITE_EARTH, column, viewport->light), area, LAYER_EARTH);
    if (bitmap) {
        paint_earth(bitmap, SIDE * column, viewport->light);
        paint_bedrock(bitmap, column);
    }
}

/* Outer corners are rounded, and water that has air above it has a surface. */
static void paint_hole(const Bitmap *bitmap, int x, int y, const Mine *mine, int column, int row)
{
    bool wet = kind_at(mine, column, row) == KIND_WET;
    bitmap_fill(bitmap, (Rect){x, y, SIDE, SIDE}, wet ? WATER_RGB : TUNNEL_RGB);
    if (wet) {
        uint32_t noise = noise_at(column, row);
        bitmap_fill(bitmap, (Rect){x + (int)(noise % 5), y + 2 + (int)(noise / 5 % 5), 3, 1},
                    RIPPLE_RGB);
        Kind above = kind_at(mine, column, row - 1);
        if (above < KIND_FILLING)
            bitmap_fill(bitmap, (Rect){x, y, SIDE, 1}, above == KIND_DRY ? FOAM_RGB : RIPPLE_RGB);
    }
    for (int down = 0; down < 2; down++)
        for (int across = 0; across < 2; across++)
            if (!kind_at(mine, column + 2 * across - 1, row) &&
                !kind_at(mine, column, row + 2 * down - 1) && row + down > SURFACE_ROWS)
                bitmap_put(bitmap, x + across * (SIDE - 1), y + down * (SIDE - 1), CLEAR_PIXEL);
}

/* A tunnel's floor is lit, and its roof dark. */
static void paint_tunnel_edges(const BitmapViewport *viewport, const Bitmap *bitmap, int x, int y,
                               const Mine *mine, int column, int row)
{
    int stratum = stratum_at(SIDE * column, SIDE * (row - SURFACE_ROWS) + SIDE / 2);
    if (kind_at(mine, column, row - 1) && row <= BOTTOM_ROW)
        bitmap_fill(bitmap, (Rect){x, y, SIDE, 1}, earth_rgb(viewport->light, stratum, SHADE_LIT));
    if (kind_at(mine, column, row + 1)) {
        Rgb dark = earth_rgb(viewport->light, stratum, SHADE_DARK);
        bitmap_fill(bitmap, (Rect){x, y + SIDE - 1, SIDE, 1}, dark);
        bitmap_fill(bitmap, (Rect){x + (int)(noise_at(column, row) % 5), y + SIDE - 2, 3, 1}, dark);
    }
}

/* Places one strip of tunnels. It covers only the rows that hold something, which leaves much less
 * to encode and send. */
static void place_strip(const BitmapViewport *viewport, const Pete *game, int first, int first_row)
{
    const Mine *mine = &game->mine;
    uint64_t key = SPRITE_KEY(SPRITE_TUNNELS, first, first_row, viewport->light);
    int top = MINE_ROWS, bottom = 0, last_row = min_int(first_row + STRIP_ROWS, MINE_ROWS) - 1;
    for (int row = first_row - 1; row <= last_row + 1; row++) {
        uint64_t kinds = kinds_in_row(mine, first, row);
        sprite_key_add(&key, kinds);
        if (kinds) {
            top = min_int(top, max_int(row - 1, first_row));
            bottom = min_int(row + 1, last_row);
        }
    }
    Rect area = cell_area(viewport, (Place){(int8_t)first, (int8_t)top});
    area.width *= STRIP_COLUMNS;
    area.height *= bottom + 1 - top;
    const Bitmap *bitmap = sprite_layer_place(viewport->sprite_layer, key, area, LAYER_TUNNELS);
    for (int row = top; bitmap && row <= bottom; row++)
        for (int column = first; column < first + STRIP_COLUMNS; column++) {
            int x = SIDE * (column - first), y = SIDE * (row - top);
            if (kind_at(mine, column, row))
                paint_hole(bitmap, x, y, mine, column, row);
            else
                paint_tunnel_edges(viewport, bitmap, x, y, mine, column, row);
        }
}

/* Paints a cell to a depth of `pixels`, from the side at which something going this way enters. */
static void paint_from_side(const Bitmap *bitmap, Way way, int pixels, Rgb colour)
{
    Rect swept = {way == WAY_LEFT ? SIDE - pixels : 0, way == WAY_UP ? SIDE - pixels : 0,
                  way_across(way) ? pixels : SIDE, way_down(way) ? pixels : SIDE};
    bitmap_fill(bitmap, swept, colour);
}

static void place_cell(const BitmapViewport *viewport, const Pete *game, Place place)
{
    Rect area = cell_area(viewport, place);
    Ground ground = ground_at(&game->mine, place);
    CellProgress progress;
    const Bitmap *bitmap;
    if (ground == GROUND_LADDER || ground == GROUND_DEBRIS) {
        place_pixel_art(viewport->sprite_layer, area.x, area.y,
                        ground == GROUND_LADDER ? ladder_pixels : debris_pixels, false,
                        LAYER_CELLS);
    } else if (ground >= GROUND_FILLING && ground < GROUND_BRIMMING) {
        progress = water_progress(game, place);
        /* so it rises from the floor */
        progress.way = way_across(progress.way) ? WAY_UP : progress.way;
        bitmap = sprite_layer_place(viewport->sprite_layer,
                                    SPRITE_KEY(SPRITE_FILLING, progress.way, progress.stages), area,
                                    LAYER_CELLS);
        if (bitmap) {
            paint_from_side(bitmap, progress.way, 2 * progress.stages, FOAM_RGB);
            paint_from_side(bitmap, progress.way, 2 * progress.stages - 1, WATER_RGB);
        }
    } else if (ground == GROUND_EARTH && is_being_dug(&game->mine, place, &progress)) {
        bitmap = sprite_layer_place(viewport->sprite_layer,
                                    SPRITE_KEY(SPRITE_DUG, progress.way, progress.stages), area,
                                    LAYER_CELLS);
        if (bitmap)
            paint_from_side(bitmap, progress.way, 2 * progress.stages + 2, TUNNEL_RGB);
    }
}

void place_ground(const BitmapViewport *viewport, const Pete *game)
{
    Rect clip = viewport->sprite_layer->clip;
    int first = (clip.x - viewport->x) / SIDE;
    int last = min_int((clip.x + clip.width - 1 - viewport->x) / SIDE, MINE_COLUMNS - 1);
    for (int column = first - first % EARTH_COLUMNS; column <= last; column += EARTH_COLUMNS)
        place_earth(viewport, column);
    for (int column = first - first % STRIP_COLUMNS; column <= last; column += STRIP_COLUMNS)
        for (int row = SURFACE_ROWS; row < MINE_ROWS; row += STRIP_ROWS)
            place_strip(viewport, game, column, row);
    for (int row = SURFACE_ROWS; row <= BOTTOM_ROW; row++)
        for (int column = first; column <= last; column++)
            if (game->mine.ground[row][column] != GROUND_EARTH)
                place_cell(viewport, game, (Place){(int8_t)column, (int8_t)row});
    Place dug = game->mine.pete.cell;
    if (is_in_reach(dug) && ground_at(&game->mine, dug) == GROUND_EARTH)
        place_cell(viewport, game, dug);
}
