/* Draws a map of the whole mine, at any size. Where several cells share a place, the most important
 * is shown. Its colours are dull, so that the eye goes to the mine first. */
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"
#include "gfx/terminal_cell.h"

/* In a bitmap the map is several sprites, so that little is sent again when one cell changes. */
enum { STRIP_COLUMNS = 11, LEAST_MARK_PIXELS = 3 };

/* These are ordered from the least important to the most. */
typedef enum { SPOT_EARTH, SPOT_TUNNEL, SPOT_WATER, SPOT_DYNAMITE, SPOT_GOODIE, SPOTS } Spot;

static const struct {
    char glyph;
    Colour colour;
} spots[SPOTS] = {[SPOT_EARTH] = {' ', COLOUR(236, BASIC_BLACK)},
                  [SPOT_TUNNEL] = {'.', COLOUR(137, BASIC_BROWN)},
                  [SPOT_WATER] = {'~', COLOUR(33, BASIC_BLUE)},
                  [SPOT_DYNAMITE] = {'!', INK_RED},
                  [SPOT_GOODIE] = {'$', COLOUR(222, BASIC_WHITE)}};

/* The column and row are counted from the map's corner. */
static Spot spot_at(const Mine *mine, int column, int row)
{
    Ground ground = mine->ground[TOP_ROW + row][LEFT_COLUMN + column];
    if (ground <= GROUND_GOODIE)
        return ground == GROUND_GOODIE ? SPOT_GOODIE : SPOT_EARTH;
    if (ground >= GROUND_STICK)
        return is_water(ground) ? SPOT_WATER : SPOT_DYNAMITE;
    return SPOT_TUNNEL;
}

/* Returns the most important spot under one dot of a map that is `width` by `height` dots. */
static Spot spot_under(const Mine *mine, int x, int y, int width, int height)
{
    int left = x * MAP_COLUMNS / width, right = max_int((x + 1) * MAP_COLUMNS / width, left + 1);
    int top = y * MAP_ROWS / height, bottom = max_int((y + 1) * MAP_ROWS / height, top + 1);
    int best = SPOT_EARTH;
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++)
            best = max_int(best, (int)spot_at(mine, column, row));
    return (Spot)best;
}

static void draw_ground(Canvas *canvas, Rect area, const Mine *mine)
{
    bool in_half_blocks = canvas->display.utf8 && canvas->display.colours > 0;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            if (!in_half_blocks) {
                Spot spot = spot_under(mine, x, y, area.width, area.height);
                canvas_put(canvas, area.x + x, area.y + y, (uint8_t)spots[spot].glyph,
                           (Style){spots[spot].colour, spots[SPOT_EARTH].colour});
                continue;
            }
            Spot top = spot_under(mine, x, 2 * y, area.width, 2 * area.height);
            Spot bottom = spot_under(mine, x, 2 * y + 1, area.width, 2 * area.height);
            canvas_put(canvas, area.x + x, area.y + y, top == bottom ? ' ' : U'▄',
                       (Style){spots[bottom].colour, spots[top].colour});
        }
}

/* Returns the part of a map that shows some cells. */
static Rect part_of(Rect map, Rect cells)
{
    int x = cells.x * map.width / MAP_COLUMNS, y = cells.y * map.height / MAP_ROWS;
    return (Rect){map.x + x, map.y + y, (cells.x + cells.width) * map.width / MAP_COLUMNS - x,
                  (cells.y + cells.height) * map.height / MAP_ROWS - y};
}

static void place_strip(SpriteLayer *sprite_layer, Rect map, const Mine *mine, int first)
{
    uint64_t key = SPRITE_KEY(SPRITE_MAP, first, map.width);
    for (int row = 0; row < MAP_ROWS; row++) {
        uint64_t digits = 0;
        for (int column = first; column < first + STRIP_COLUMNS; column++)
            digits = digits * SPOTS + spot_at(mine, column, row);
        sprite_key_add(&key, digits);
    }
    Rect strip = part_of(map, (Rect){first, 0, STRIP_COLUMNS, MAP_ROWS});
    const Bitmap *bitmap = sprite_layer_place(sprite_layer, key, strip, LAYER_CELLS);
    Rect from_strip = {map.x - strip.x, 0, map.width, map.height};
    for (int row = 0; bitmap && row < MAP_ROWS; row++)
        for (int column = first; column < first + STRIP_COLUMNS; column++)
            bitmap_fill(bitmap, part_of(from_strip, (Rect){column, row, 1, 1}),
                        colour_rgb(spots[spot_at(mine, column, row)].colour));
}

/* `map` is in pixels if the canvas is a bitmap's small text. */
static void mark(Canvas *canvas, Rect map, Place place, uint32_t glyph, Colour colour)
{
    Rect cell =
        part_of(map, (Rect){place.column - LEFT_COLUMN, max_int(place.row - TOP_ROW, 0), 1, 1});
    if (!sprites_under(canvas)) {
        canvas_put(canvas, cell.x + cell.width / 2, cell.y + cell.height / 2, glyph,
                   (Style){INK_BLACK, colour});
        return;
    }
    int side = max_int(map.width / MAP_COLUMNS, LEAST_MARK_PIXELS);
    place_block(
        sprites_under(canvas),
        (Rect){cell.x + (cell.width - side) / 2, cell.y + (cell.height - side) / 2, side, side},
        colour_rgb(colour), LAYER_MAP_MARKS + (colour == INK_WHITE));
}

/* The heading is bright over the columns that are in view, and names the exit. */
static void draw_heading(Canvas *canvas, Rect row, const View *view)
{
    int first = max_int(view->camera.position / STEPS_A_MOVE - LEFT_COLUMN, 0);
    Rect in_view =
        part_of(row, (Rect){first, 0, min_int(VIEW_COLUMNS, MAP_COLUMNS - first), MAP_ROWS});
    Rect shaft = part_of(row, (Rect){SHAFT - LEFT_COLUMN, 0, 1, MAP_ROWS});
    canvas_fill(canvas, row, U'─', (Style){COLOUR(240, BASIC_GREY), INK_PANEL});
    canvas_fill(canvas, in_view, U'━', STYLE_LABEL);
    canvas_text(canvas, shaft.x + shaft.width / 2 - 2, row.y,
                (Style){COLOUR(118, BASIC_GREEN), INK_PANEL}, " Exit ");
}

/* Places the ground's sprites, and returns the pixels that they cover. */
static Rect place_map(SpriteLayer *sprite_layer, Rect area, bool is_in_sky, const Mine *mine)
{
    Rect map = in_pixels(area);
    sprite_layer->clip = in_pixels(canvas_bounds(&sprite_layer->small_text));
    if (is_in_sky) {
        map = (Rect){map.x, map.y + (map.height - MAP_ROWS) / 2, MAP_COLUMNS, MAP_ROWS};
        place_block(sprite_layer, (Rect){map.x - 1, map.y - 1, map.width + 2, map.height + 2},
                    letter_rgb('t'), LAYER_TUNNELS);
    }
    for (int column = 0; column < MAP_COLUMNS; column += STRIP_COLUMNS)
        place_strip(sprite_layer, map, mine, column);
    return map;
}

void draw_small_map(Canvas *canvas, Rect map, bool is_in_sky, const Pete *game, const View *view)
{
    const Mine *mine = &game->mine;
    if (!is_in_sky) {
        draw_heading(canvas, (Rect){map.x, map.y++, map.width, 1}, view);
        map.height--;
    }
    if (sprites_under(canvas))
        map = place_map(sprites_under(canvas), map, is_in_sky, mine);
    else
        draw_ground(canvas, map, mine);
    Ghosts ghosts = ghosts_in_view(view);
    for (int i = 0; i < ghosts.count; i++)
        mark(canvas, map, ghosts.all[i].game->mine.pete.cell,
             ghosts.all[i].badge ? (uint8_t)ghosts.all[i].badge : 'g', INK_GHOST);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            mark(canvas, map, mine->creatures[slot].cell, '&', INK_CREATURE);
    mark(canvas, map, mine->pete.cell, canvas->display.utf8 ? U'☻' : 'P', INK_WHITE);
}
