/* Draws a scene's dots as half blocks or plain glyphs, and holds the tanks' shapes. */
#include "base/memory.h"
#include "games/tunneler/draw/picture.h"

#include <stdlib.h>

enum { SPECK_EVERY = 170 };

/* These avoid the first 16 colours, which a theme may change. A tank also shows its number, so
 * colour is never the only difference. */
/* clang-format off */
const TankColours tank_colours[MAX_SEATS] = {
    {COLOUR(33, BASIC_BRIGHT_BLUE), COLOUR(26, BASIC_BLUE)},
    {COLOUR(40, BASIC_BRIGHT_GREEN), COLOUR(28, BASIC_GREEN)},
    {COLOUR(197, BASIC_BRIGHT_RED), COLOUR(88, BASIC_RED)},
    {COLOUR(159, BASIC_BRIGHT_CYAN), COLOUR(37, BASIC_CYAN)},
    {COLOUR(213, BASIC_PINK), COLOUR(91, BASIC_MAGENTA)},
    {COLOUR(231, BASIC_WHITE), COLOUR(60, BASIC_DARK_GREY)},
    {COLOUR(214, BASIC_YELLOW), COLOUR(88, BASIC_RED)},
    {COLOUR(37, BASIC_CYAN), COLOUR(91, BASIC_MAGENTA)},
};
/* clang-format on */

/* Tunnel is the colour sent most often, and the first 16 have the shortest sequences. */
enum { INK_TUNNEL = COLOUR(0, BASIC_BLACK) };

Scene scene_create(int width, int rows)
{
    return (Scene){width, 2 * rows, allocate((size_t)width * 2 * (size_t)rows * sizeof(Dot))};
}

void scene_free(Scene *scene)
{
    free(scene->dots);
    scene->dots = NULL;
}

void scene_double(Scene *scene)
{
    Scene doubled = scene_create(2 * scene->width, scene->height);
    for (int y = 0; y < doubled.height; y++)
        for (int x = 0; x < doubled.width; x++) {
            Dot dot = scene->dots[y / 2 * scene->width + x / 2];
            dot.rank = dot.rank == RANK_NUMBER && x % 2 ? RANK_TANK : dot.rank;
            doubled.dots[y * doubled.width + x] = dot;
        }
    scene_free(scene);
    *scene = doubled;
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

void scene_show(Scene *scene, Canvas *canvas, int x, int y)
{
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
                                                 "pink", "white", "yellow", "teal"};
    return view->text.names[seat] ? view->text.names[seat]
                                  : plain[game->teams ? 2 * side_of(game, seat) : seat];
}
