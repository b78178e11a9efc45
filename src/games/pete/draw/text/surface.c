/* Draws the sky, the hills and the pithead in characters, in three colours that change through the
 * day. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

#include <stdlib.h>
#include <string.h>

/* The original's colours: a hexadecimal digit of brightness, then one of hue. */
/* clang-format off */
static const uint8_t sky_shades[DAY_STEPS] = {
    0x56, 0x46, 0x46, 0x41, 0x31, 0x21, 0x11, 0x00, 0x00, 0x00, 0x01, 0x21, 0x31, 0x41, 0x46, 0x56};
static const uint8_t hill_shades[DAY_STEPS] = {
    0x48, 0x48, 0x48, 0x38, 0x38, 0x28, 0x31, 0x11, 0x11, 0x11, 0x41, 0x38, 0x38, 0x38, 0x48, 0x48};
static const uint8_t building_shades[DAY_STEPS] = {
    0x29, 0x29, 0x29, 0x19, 0x19, 0x19, 0x21, 0x01, 0x01, 0x01, 0x11, 0x11, 0x19, 0x19, 0x29, 0x29};

static const Colour colour_of_shade[] = {
    [0x00] = INK_BLACK,
    [0x01] = COLOUR(235, BASIC_DARK_GREY), [0x11] = COLOUR(238, BASIC_DARK_GREY),
    [0x21] = COLOUR(240, BASIC_DARK_GREY), [0x31] = COLOUR(243, BASIC_GREY),
    [0x41] = COLOUR(247, BASIC_GREY),
    [0x46] = COLOUR(69, BASIC_BRIGHT_BLUE), [0x56] = COLOUR(111, BASIC_CYAN),
    [0x28] = COLOUR(130, BASIC_RED), [0x38] = COLOUR(166, BASIC_RED),
    [0x48] = COLOUR(173, BASIC_BRIGHT_RED),
    [0x19] = COLOUR(52, BASIC_BLACK), [0x29] = COLOUR(58, BASIC_BLACK),
};

/* In these pictures '#' is the building, and 'o' is a lit window. Each is centred on the shaft. */
static const char *const small_pithead[] = {
    "                      ",
    "          ##          ",
    "         #  #     #   ",
    "         ####   ##### ",
    "  ###   ##  ##  #o#o# ",
    " ##### ##    ## ##### ",
};
static const char *const large_pithead[] = {
    "                                            ",
    "                                            ",
    "                                            ",
    "                    ####                    ",
    "                   # ## ###         ##      ",
    "                   # ## #  ##       ##      ",
    "                  ########   ## #########   ",
    "                  #      #     ###########  ",
    "      ##         ##########     #oo###oo#   ",
    "    ######       # #    # #     #oo# #oo#   ",
    "  ##########    ###      ###    #### ####   ",
    " #############  ##        ##    #### ####   ",
};
static const char *const line_pitheads[][SURFACE_ROWS] = {
    {"     O     ", "    /^\\ _n ", " .:/| |\\[]|"},
    {"          ()          ", "         /XX\\    _n__ ", "  .::.  /|  |\\  |o_o| "},
};
/* clang-format on */

typedef struct {
    Colour sky, hill, building, cloud, window;
    bool night;
} Palette;

static Palette palette_at(int step)
{
    bool night = is_night(step);
    return (Palette){colour_of_shade[sky_shades[step]],
                     colour_of_shade[hill_shades[step]],
                     colour_of_shade[building_shades[step]],
                     night ? INK_COAL : INK_WHITE,
                     night ? INK_GOLD : INK_SAND,
                     night};
}

/* Returns the hills' height at x. Both are in quarter cells. The hills are low near the pithead. */
static int hill_height(int x)
{
    static const struct {
        int top, height;
    } hills[] = {{10, 7}, {52, 5}, {88, 8}, {126, 6}, {228, 7}, {262, 5}, {304, 8}, {348, 6}};
    int height = 0;
    for (int i = 0; i < COUNT_OF(hills); i++)
        height = max_int(height, hills[i].height - max_int(abs(x - hills[i].top) - 1, 0) / 3);
    return height;
}

/* Returns a bit for each quarter cell down the sky at x, which is set if there is cloud. */
static unsigned clouds_at(int x)
{
    static const int centres[] = {30, 70, 110, 148, 208, 246, 284, 328};
    enum { WIDEST = 9 };
    unsigned clouds = 0;
    for (int i = 0; i < COUNT_OF(centres); i++)
        for (int rise = 0; abs(x - centres[i]) < WIDEST && rise < 3; rise++)
            if (abs(x - centres[i] + rise) < WIDEST - 3 * rise - i % 3)
                clouds |= 1U << (4 + i % 2 - rise);
    return clouds;
}

static char pithead_at(const char *const *rows, int centre, int x, int y)
{
    int width = (int)strlen(rows[0]);
    int column = x - centre + width / 2;
    return column >= 0 && column < width ? rows[y][column] : ' ';
}

static void draw_star(const MineViewport *viewport, int x, int y)
{
    uint32_t noise = noise_at(x - viewport->x, y - viewport->y);
    if (noise % 19 == 0 && !viewport->canvas->display.slow_link)
        canvas_mark(viewport->canvas, x, y, noise / 19 % 4 ? U'·' : '+', INK_LEMON);
}

static void draw_half_block_column(const MineViewport *viewport, const Palette *palette, int x)
{
    int scale = (int)viewport->scale;
    int rows = 2 * SURFACE_ROWS * viewport_cell_height(viewport);
    int quarters_a_row = SURFACE_ROWS * STEPS_A_MOVE / rows;
    int world_x = (x - viewport->x) * STEPS_A_MOVE / scale;
    int hill = viewport->canvas->display.slow_link ? 1 : hill_height(world_x) / quarters_a_row;
    unsigned clouds = clouds_at(world_x);
    Colour above = palette->sky;
    for (int y = 0; y < rows; y++) {
        char part = pithead_at(scale == SCALE_HALF_BLOCKS ? large_pithead : small_pithead,
                               SHAFT * scale + scale / 2, x - viewport->x, y);
        Colour colour = part == '#'        ? palette->building
                        : part == 'o'      ? palette->window
                        : y >= rows - hill ? palette->hill
                        : clouds >> (y * quarters_a_row + quarters_a_row - 1) & 1 ? palette->cloud
                                                                                  : palette->sky;
        if (y % 2 == 1) {
            /* Blank sky uses the hills' ink, so that a row changes colour less often. */
            canvas_put(viewport->canvas, x, viewport->y + y / 2, above == colour ? ' ' : U'▄',
                       (Style){above == colour ? palette->hill : colour, above});
            if (palette->night && above == palette->sky && colour == palette->sky)
                draw_star(viewport, x, viewport->y + y / 2);
        }
        above = colour;
    }
}

/* Draws a column of the surface on a terminal that has no half blocks, or no colours. */
static void draw_line_column(const MineViewport *viewport, const Palette *palette, int x)
{
    int scale = (int)viewport->scale;
    int quarters = STEPS_A_MOVE / scale;
    int world_x = (x - viewport->x) * quarters;
    int hill = hill_height(world_x);
    int top = viewport->y + SURFACE_ROWS * (viewport_cell_height(viewport) - 1);
    for (int row = 0; row < SURFACE_ROWS; row++) {
        int depth = hill - STEPS_A_MOVE * (SURFACE_ROWS - 1 - row);
        char part = pithead_at(line_pitheads[scale > SCALE_NARROW], SHAFT * scale + scale / 2,
                               x - viewport->x, row);
        Style style = {palette->night ? INK_SILVER : INK_BLACK, palette->sky};
        if (part == ' ' && depth > STEPS_A_MOVE) {
            part = viewport->canvas->display.colours ? ' ' : '.';
            style.paper = palette->hill;
        } else if (part == ' ' && depth > 0) {
            part = "_.-^"[depth - 1];
            style.ink = palette->night ? INK_SILVER : palette->building;
        } else if (part == ' ' && !palette->night &&
                   (clouds_at(world_x) >> (STEPS_A_MOVE * row + 3) & 1)) {
            part = '-';
            style.ink = palette->cloud;
        }
        canvas_put(viewport->canvas, x, top + row, (uint8_t)part, style);
        if (part == ' ' && depth <= 0 && palette->night)
            draw_star(viewport, x, top + row);
    }
}

/* Draws the plain sky that a high window has above the surface's own rows. */
static void draw_high_sky(const MineViewport *viewport, const Palette *palette, int bottom)
{
    Rect sky = viewport->window;
    sky.height = min_int(bottom - sky.y, sky.height);
    canvas_fill(viewport->canvas, sky, ' ', (Style){palette->hill, palette->sky});
    for (int y = sky.y; y < sky.y + sky.height && palette->night; y++)
        for (int x = sky.x; x < sky.x + sky.width; x++)
            if (y % 2 == 0)
                draw_star(viewport, x, y);
}

void draw_surface(const MineViewport *viewport, int step_of_day)
{
    Palette palette = palette_at(step_of_day);
    const DisplayMode *display = &viewport->canvas->display;
    if (display->slow_link)
        palette.cloud = palette.sky;
    bool in_half_blocks = display->utf8 && display->colours > 0 && viewport->scale != SCALE_NARROW;
    int horizon = viewport->y + SURFACE_ROWS * viewport_cell_height(viewport);
    if (horizon <= viewport->window.y)
        return;
    draw_high_sky(viewport, &palette, in_half_blocks ? viewport->y : horizon - SURFACE_ROWS);
    for (int x = viewport->window.x; x < viewport->window.x + viewport->window.width; x++)
        if (in_half_blocks)
            draw_half_block_column(viewport, &palette, x);
        else
            draw_line_column(viewport, &palette, x);
}
