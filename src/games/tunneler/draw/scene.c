/* Draws a scene's dots as half blocks, plain glyphs or a sprite, and holds the tanks' shapes. */
#include "base/hash.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/draw/picture.h"
#include "gfx/terminal_cell.h"

#include <stdlib.h>

enum { SPECK_EVERY = 170 };

/* These avoid the first 16 colours, which a theme may change, and differ from each other and from
 * the ground for each kind of colour blindness. A tank also shows its number. */
/* clang-format off */
const TankColours tank_colours[MAX_SEATS] = {
    {COLOUR(69, BASIC_BRIGHT_BLUE), COLOUR(26, BASIC_BLUE)},
    {COLOUR(113, BASIC_GREEN), COLOUR(28, BASIC_BRIGHT_GREEN)},
    {COLOUR(161, BASIC_BRIGHT_RED), COLOUR(88, BASIC_RED)},
    {COLOUR(45, BASIC_CYAN), COLOUR(31, BASIC_BRIGHT_CYAN)},
    {COLOUR(169, BASIC_PINK), COLOUR(127, BASIC_MAGENTA)},
    {COLOUR(231, BASIC_WHITE), COLOUR(60, BASIC_DARK_GREY)},
    {COLOUR(220, BASIC_YELLOW), COLOUR(100, BASIC_RED)},
    {COLOUR(93, BASIC_MAGENTA), COLOUR(54, BASIC_BLUE)},
};
/* clang-format on */

/* Tunnel is the colour sent most often, and the first 16 have the shortest sequences. */
enum { INK_TUNNEL = COLOUR(0, BASIC_BLACK) };

Scene scene_create(int width, int rows)
{
    return (Scene){width, 2 * rows, allocate((size_t)width * 2 * (size_t)rows * sizeof(Dot))};
}

static void scene_free(Scene *scene)
{
    free(scene->dots);
    scene->dots = NULL;
}

int zoomed_by(int zoom, int pixels)
{
    return (pixels * zoom - wrap_int(pixels * zoom, VIEW_WIDTH)) / VIEW_WIDTH;
}

/* Returns the scene's column or row that holds a dot of the zoomed world. */
static int source_of(int zoom, int dot, int corner, int size)
{
    int scaled = (dot + 1) * VIEW_WIDTH - 1;
    return clamp_int((scaled - wrap_int(scaled, zoom)) / zoom - corner, 0, size - 1);
}

/* Which pixels are repeated depends on their place in the world, so the picture scrolls whole. */
void scene_zoom(Scene *scene, int zoom, Point corner, Rect area)
{
    Scene zoomed = scene_create(area.width, area.height / 2);
    for (int y = 0, last_row = -1; y < zoomed.height; y++) {
        int row = source_of(zoom, area.y + y, corner.y, scene->height);
        for (int x = 0, last_column = -1; x < zoomed.width; x++) {
            int column = source_of(zoom, area.x + x, corner.x, scene->width);
            Dot dot = scene->dots[row * scene->width + column];
            if (dot.rank == RANK_NUMBER && (column == last_column || row == last_row))
                dot.rank = RANK_TANK;
            zoomed.dots[y * zoomed.width + x] = dot;
            last_column = column;
        }
        last_row = row;
    }
    scene_free(scene);
    *scene = zoomed;
}

void scene_double(Scene *scene)
{
    scene_zoom(scene, 2 * VIEW_WIDTH, (Point){0},
               (Rect){0, 0, 2 * scene->width, 2 * scene->height});
}

void scene_put(const Scene *scene, int x, int y, Dot dot)
{
    if (rect_holds((Rect){0, 0, scene->width, scene->height}, x, y))
        scene->dots[y * scene->width + x] = dot;
}

Dot terrain_dot(Terrain terrain, int x, int y)
{
    if (terrain == TERRAIN_DIRT)
        return (Dot){noise_at(x, y) % SPECK_EVERY ? INK_DIRT : INK_SPECK, '.', RANK_DIRT};
    return terrain == TERRAIN_ROCK ? (Dot){INK_ROCK, '#', RANK_ROCK}
                                   : (Dot){INK_TUNNEL, ' ', RANK_TUNNEL};
}

void scene_put_tank(const Scene *scene, int x, int y, int heading, int seat, TankColours colours)
{
    /* Facing up, and up and right: t is track, h hull and b barrel. */
    static const char shapes[2][7][8] = {
        {"   b   ", " t b t ", " thbht ", " thbht ", " thhht ", " thhht ", " t   t "},
        {"   t   ", "  th b ", " thhb  ", "thhbhht", "  hhht ", "   ht  ", "   t   "},
    };
    for (int row = 0; row < 7; row++)
        for (int column = 0; column < 7; column++) {
            char part = shapes[heading % 2][row][column];
            int across = column - TANK_REACH, down = row - TANK_REACH;
            for (int quarter = 0; quarter < heading / 2; quarter++) {
                int turned = -down;
                down = across;
                across = turned;
            }
            Dot dot = {part == 'h' ? colours.hull : colours.tracks, (char)('1' + seat), RANK_TANK};
            if (part == 'b')
                dot = (Dot){INK_SHOT, "|/-\\"[heading % 4], RANK_BARREL};
            if (across == 0 && down == 0)
                dot = (Dot){colours.hull, (char)('1' + seat), RANK_NUMBER};
            if (part != ' ')
                scene_put(scene, x + across, y + down, dot);
        }
}

static void show_glyph(Canvas *canvas, int x, int y, Dot dot)
{
    bool solid = canvas->display.colours > 0 && (dot.rank == RANK_DIRT || dot.rank == RANK_ROCK ||
                                                 dot.rank == RANK_TANK || dot.rank == RANK_NUMBER);
    if (solid && dot.rank == RANK_DIRT)
        canvas_put(canvas, x, y, dot.colour == INK_SPECK ? '.' : ' ', (Style){INK_BLACK, INK_DIRT});
    else
        canvas_put(canvas, x, y,
                   dot.rank == RANK_DIRT && canvas->display.utf8 ? U'░' : (uint8_t)dot.glyph,
                   solid ? (Style){INK_BLACK, dot.colour} : (Style){dot.colour, INK_BLACK});
}

void place_scene(SpriteLayer *sprite_layer, Scene *scene, int x, int y, int dot_pixels, int layer)
{
    uint64_t key = SPRITE_KEY(SPRITE_SCENE);
    int left = scene->width, top = scene->height, right = 0, bottom = 0;
    for (int i = 0; i < scene->width * scene->height; i++)
        if (scene->dots[i].glyph) {
            hash_number(&key, (uint64_t)i << 32 | scene->dots[i].colour);
            left = min_int(left, i % scene->width);
            right = max_int(right, i % scene->width + 1);
            top = min_int(top, i / scene->width);
            bottom = i / scene->width + 1;
        }
    Rect area = {x + dot_pixels * left, y + dot_pixels * top, dot_pixels * (right - left),
                 dot_pixels * (bottom - top)};
    const Bitmap *bitmap = sprite_layer_place(sprite_layer, key, area, layer);
    for (int i = 0; bitmap && i < scene->width * scene->height; i++)
        if (scene->dots[i].glyph)
            bitmap_fill(bitmap,
                        (Rect){dot_pixels * (i % scene->width - left),
                               dot_pixels * (i / scene->width - top), dot_pixels, dot_pixels},
                        colour_rgb(scene->dots[i].colour));
    scene_free(scene);
}

/* In a bitmap the dots are a sprite, and only the numbers are text. */
static void show_in_pixels(Scene *scene, Canvas *canvas, int x, int y)
{
    for (int i = 0; i < scene->width * scene->height; i++)
        if (scene->dots[i].rank == RANK_NUMBER)
            show_glyph(canvas, x + i % scene->width, y + i / scene->width / 2, scene->dots[i]);
    sprites_under(canvas)->clip = in_pixels(canvas->clip);
    place_scene(sprites_under(canvas), scene, LETTER_WIDTH * x, LETTER_HEIGHT * y, LETTER_WIDTH,
                LAYER_CHART);
}

void scene_show(Scene *scene, Canvas *canvas, int x, int y)
{
    if (sprites_under(canvas)) {
        show_in_pixels(scene, canvas, x, y);
        return;
    }
    for (int row = 0; row < scene->height / 2; row++)
        for (int column = 0; column < scene->width; column++) {
            Dot top = scene->dots[2 * row * scene->width + column];
            Dot bottom = scene->dots[(2 * row + 1) * scene->width + column];
            if (!canvas->display.utf8 || canvas->display.colours == 0 || top.rank == RANK_NUMBER ||
                bottom.rank == RANK_NUMBER) {
                show_glyph(canvas, x + column, y + row, top.rank >= bottom.rank ? top : bottom);
                continue;
            }
            /* Plain dirt is inked like a speck, and a speck is the ink wherever it lies, so that a
             * row of dirt needs no change of colour. */
            bool plain = top.colour == bottom.colour;
            bool upper = top.colour == INK_SPECK;
            canvas_put(canvas, x + column, y + row,
                       plain   ? ' '
                       : upper ? U'▀'
                               : U'▄',
                       plain   ? (Style){top.rank == RANK_DIRT ? INK_SPECK : INK_SHOT, top.colour}
                       : upper ? (Style){top.colour, bottom.colour}
                               : (Style){bottom.colour, top.colour});
        }
    scene_free(scene);
}

const char *seat_name(const Tunneler *game, const View *view, int seat)
{
    static const char *const plain[MAX_SEATS] = {"blue", "green", "red",    "cyan",
                                                 "pink", "white", "yellow", "purple"};
    return view->text.names[seat] ? view->text.names[seat]
                                  : plain[game->teams ? 2 * side_of(game, seat) : seat];
}
