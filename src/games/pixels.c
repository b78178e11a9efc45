/* The letters of the pixel art's palette. */
#include "games/pixels.h"

#include <string.h>

/* clang-format off */
static const Colour palette['z' + 1] = {
    ['K'] = INK_BLACK, ['d'] = INK_SLATE, ['e'] = INK_STONE, ['s'] = INK_SILVER, ['W'] = INK_WHITE,
    ['r'] = INK_BLOOD, ['R'] = INK_RED,   ['O'] = INK_ORANGE, ['A'] = INK_AMBER, ['G'] = INK_GOLD,
    ['L'] = INK_LEMON, ['S'] = INK_SAND,  ['t'] = INK_TAN,   ['g'] = INK_GREEN,  ['l'] = INK_LIME,
    ['I'] = INK_ICE,   ['C'] = INK_CYAN,  ['T'] = INK_TEAL,  ['P'] = INK_PINK,   ['U'] = INK_PURPLE,
    ['B'] = COLOUR(39, BASIC_BRIGHT_BLUE), ['b'] = INK_BROWN,
    ['M'] = COLOUR(49, BASIC_BRIGHT_GREEN),
};
/* clang-format on */

void draw_pixels(Canvas *canvas, int x, int pixel_row, const char *pixels, bool mirrored)
{
    int width = (int)strcspn(pixels, "/");
    for (int i = 0; pixels[i]; i++) {
        int column = i % (width + 1);
        if (pixels[i] != ' ' && pixels[i] != '/')
            canvas_pixel(canvas, x + (mirrored ? width - 1 - column : column),
                         pixel_row + i / (width + 1), palette[(int)pixels[i]]);
    }
}
