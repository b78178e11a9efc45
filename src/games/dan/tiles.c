/* Dan's tiles at each size. */
#include "games/dan/tiles.h"

#include "games/pixels.h"

/* Many terminals draw the basic brown as yellow, which would hide Dan and his ladders. */
enum { INK_SOIL = COLOUR(94, BASIC_RED), INK_RED_SOIL = COLOUR(130, BASIC_RED) };

typedef struct {
    Colour colour;
    const char *small, *large, *pixels; /* rows are parted by '/' */
} Art;

/* clang-format off */
static const Art arts[ART_KINDS] = {
    [TILE_SURFACE]    = {INK_GREEN,  "  /__",  "    /____",   "    /    /    /gggg"},
    [TILE_EARTH]      = {INK_BLACK,  "  /  ",  "    /    ",   "    /    /    /    "},
    [TILE_ROCK]       = {INK_STONE,  "##/##",  ".##./####",   " ss /sWse/ssee/eedd"},
    [TILE_DIAMOND]    = {INK_CYAN,   "  /<>",  " __ /<$$>",   "    /IWIC/ICCT/ CT "},
    [TILE_LADDER]     = {INK_TAN,    "HH/HH",  "|--|/|--|",   "tttt/t  t/tttt/t  t"},
    [TILE_HIDDEN]     = {INK_BROWN,  "::/::",  "::::/::::",   NULL},
    [ART_CRUMBS]      = {INK_BROWN,  ". / .",  ". : / : .",   "b  b/ b  /   b/b b "},
    [ART_EXIT]        = {INK_LIME,   "EX/IT",  "EXIT/|__|",   "llll/l  l/l  l/lggl"},
    [ART_DAN]         = {INK_GOLD,   "()/AA",  "(oo)/-AA-",   " GG / SSs/GGG /G G "},
    [ART_DAN_FALLING] = {INK_GOLD,   "()/YY",  "(OO)/'YY'",   "GLLG/GLLG/ GG /G  G"},
};
/* clang-format on */

/* Soil is chequered, so that tiles can be counted by eye. */
static void draw_soil(Canvas *canvas, Rect area, uint32_t variant)
{
    Style style = {INK_BLACK, variant % 2 ? INK_SOIL : INK_RED_SOIL};
    canvas_fill(canvas, area, ' ', style);
    if (canvas->look.colours < 256 || variant / 2 % 3 == 0)
        canvas_put(canvas,
                   area.x +
                       (canvas->look.colours < 256 ? 0 : (int)(variant / 8 % (unsigned)area.width)),
                   area.y + (canvas->look.colours < 256 ? 0 : (int)(variant / 64 % TILE_HEIGHT)),
                   U'·', style);
}

static void draw_glyphs(Canvas *canvas, Rect area, const Art *art)
{
    const char *glyphs = area.width == LARGE_TILE ? art->large : art->small;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            uint32_t glyph = (uint8_t)glyphs[y * (area.width + 1) + x];
            canvas_put(canvas, area.x + x, area.y + y,
                       glyph == ':' && canvas->look.utf8 ? U'░' : glyph,
                       (Style){art->colour, INK_BLACK});
        }
}

void draw_tile(Canvas *canvas, int x, int y, int width, int art, uint32_t variant)
{
    Rect area = {x, y, width, TILE_HEIGHT};
    bool in_pixels = canvas->look.utf8 && canvas->look.colours > 0 && width == LARGE_TILE;
    if (art == TILE_HIDDEN && canvas->look.colours > 0)
        draw_soil(canvas, area, variant);
    else if (in_pixels)
        draw_pixels(canvas, x, 2 * y, arts[art].pixels, art == ART_DAN && variant % 2);
    else
        draw_glyphs(canvas, area, &arts[art]);
}
