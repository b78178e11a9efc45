/* The pixel art's palette, and the code that draws from it. */
#include "gfx/pixel_art.h"

#include <string.h>

/* Among the basic colours these are white, because Solarized turns their bright colours grey. */
enum { PALE_GOLD = COLOUR(220, BASIC_WHITE), PALE_ICE = COLOUR(159, BASIC_WHITE) };

/* clang-format off */
static const struct {
    Colour colour;
    Rgb rgb;
} palette['z' + 1] = {
    ['K'] = {INK_BLACK,  0x14101c}, ['d'] = {INK_SLATE,  0x3e3e4c}, ['e'] = {INK_STONE, 0x787886},
    ['s'] = {INK_SILVER, 0xb8b8c4}, ['W'] = {INK_WHITE,  0xffffff}, ['r'] = {INK_BLOOD, 0x901c20},
    ['R'] = {INK_RED,    0xe83430}, ['O'] = {INK_ORANGE, 0xf47820}, ['A'] = {INK_AMBER, 0xe8a018},
    ['G'] = {PALE_GOLD,  0xffd030}, ['L'] = {INK_LEMON,  0xfff6a8}, ['S'] = {INK_SAND,  0xf8d0a0},
    ['t'] = {INK_TAN,    0xc89858}, ['b'] = {INK_BROWN,  0x5c3818}, ['g'] = {INK_GREEN, 0x2c8c38},
    ['l'] = {INK_LIME,   0x90e040}, ['I'] = {PALE_ICE,   0xd0f8ff}, ['C'] = {INK_CYAN,  0x48d0f0},
    ['T'] = {INK_TEAL,   0x2080b0}, ['P'] = {INK_PINK,   0xf890e8}, ['U'] = {INK_PURPLE, 0xa040d0},
    ['B'] = {COLOUR(39, BASIC_BRIGHT_BLUE), 0x4888f8},  ['N'] = {COLOUR(25, BASIC_BLUE), 0x2848a8},
    ['M'] = {COLOUR(49, BASIC_BRIGHT_GREEN), 0x30f0b0}, ['m'] = {COLOUR(35, BASIC_GREEN), 0x109870},
    ['v'] = {COLOUR(104, BASIC_GREY), 0x8080c0},        ['V'] = {COLOUR(61, BASIC_BLUE), 0x505088},
};
/* clang-format on */

Colour letter_colour(char letter)
{
    return palette[(int)letter].colour;
}

Rgb letter_rgb(char letter)
{
    return palette[(int)letter].rgb;
}

static int width_of(const char *pixels)
{
    return (int)strcspn(pixels, "/");
}

/* Finds the position of the pixel at `index`. Returns false if nothing is drawn there. */
static bool find_pixel(const char *pixels, int width, int index, bool mirrored, int *x, int *y)
{
    *x = mirrored ? width - 1 - index % (width + 1) : index % (width + 1);
    *y = index / (width + 1);
    return pixels[index] != ' ' && pixels[index] != '/';
}

void draw_pixels(Canvas *canvas, int x, int pixel_row, const char *pixels, bool mirrored)
{
    for (int i = 0, width = width_of(pixels), across, down; pixels[i]; i++)
        if (find_pixel(pixels, width, i, mirrored, &across, &down))
            canvas_pixel(canvas, x + across, pixel_row + down, letter_colour(pixels[i]));
}

void paint_pixels(const Bitmap *bitmap, int x, int y, const char *pixels, bool mirrored)
{
    for (int i = 0, width = width_of(pixels), across, down; pixels[i]; i++)
        if (find_pixel(pixels, width, i, mirrored, &across, &down))
            bitmap_put(bitmap, x + across, y + down, letter_rgb(pixels[i]));
}

void place_pixel_art(SpriteLayer *sprite_layer, int x, int y, const char *pixels, bool mirrored,
                     int layer)
{
    int width = width_of(pixels);
    Rect area = {x, y, width, ((int)strlen(pixels) + 1) / (width + 1)};
    const Bitmap *bitmap = sprite_layer_place(
        sprite_layer, SPRITE_KEY(SPRITE_PIXEL_ART, (intptr_t)pixels, mirrored), area, layer);
    if (bitmap)
        paint_pixels(bitmap, 0, 0, pixels, mirrored);
}

void place_block(SpriteLayer *sprite_layer, Rect area, Rgb colour, int layer)
{
    const Bitmap *bitmap =
        sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_BLOCK, colour), area, layer);
    if (bitmap)
        bitmap_fill(bitmap, (Rect){0, 0, area.width, area.height}, colour);
}
