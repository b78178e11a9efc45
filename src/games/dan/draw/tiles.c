/* Draws Dan's tiles in characters. */
#include "games/dan/draw/tiles.h"

#include "games/earth.h"

/* Many terminals draw the basic brown as yellow, which would hide Dan and his ladders. */
enum { INK_SOIL = COLOUR(94, BASIC_RED), INK_SKY = COLOUR(25, BASIC_BLACK) };

typedef struct {
    Colour colour;
    const char *small, *large, *pixels, *huge; /* rows are parted by '/' */
} Art;

/* clang-format off */
static const Art arts[ART_KINDS] = {
    [TILE_SURFACE]    = {INK_GREEN, "  /__", "    /____", "    /    /    /gggg",
        "        /        /        /        /        /        /  l     /gggggggg"},
    [TILE_EARTH]      = {INK_BLACK, "  /  ", "    /    ", "", ""},
    [TILE_ROCK]       = {INK_STONE, "##/##", ".##./####", " ss /sWse/ssee/eedd",
        "  ssss  / sWWsse /sWssssee/sssssede/ssessede/seseeedd/eeeedddd/ dddddd "},
    [TILE_DIAMOND]    = {INK_CYAN,  "  /<>", " __ /<$$>", "    /IWIC/ICCT/ CT ",
        "        / IWIICC /IWIICCCT/CCCCTTTT/ ICCCTT /  ICTT  /   CT   /        "},
    [TILE_LADDER]     = {INK_TAN,   "HH/HH", "|--|/|--|", "",
        " t    t / tSSSSt / t    t / t    t / t    t / tSSSSt / t    t / t    t "},
    [TILE_HIDDEN]     = {INK_BROWN, "::/::", "::::/::::", "", ""},
    [ART_CRUMBS]      = {INK_BROWN, ". / .", ". : / : .", "b  b/ b  /   b/b b ",
        "bb    b /b  t   b/     t  / b      /    b   /  t    t/b    b  /bbb bbbb"},
    [ART_EXIT]        = {INK_LIME,  "EX/IT", "EXIT/|__|", "llll/l  l/l  l/lggl",
        "llllllll/llllllll/lKKKKKKl/lKKKKKKl/lKKKKKKl/lKKKKKKl/lKKKKKKl/gggggggg"},
    [ART_DAN]         = {INK_GOLD,  "()/AA", "(oo)/-AA-", " GG / SSs/GGG /G G ",
        "  GGG ss/ GGGGG s/  SKS t /  SSSt  / OOOS   / OBBO   /  BBB   / ee ee  "},
    [ART_DAN_FALLING] = {INK_GOLD,  "()/YY", "(OO)/'YY'", "GLLG/GLLG/ GG /G  G",
        "S GGGG S/OGGGGGGO/O KSSK O/ OSrrSO /  OBBO  /  BBBB  / BB  BB /ee    ee"},
};
/* clang-format on */

/* One grain at the same place in each tile lets them be counted by eye. */
static void draw_soil(Canvas *canvas, Rect area, Spot spot)
{
    const DisplayMode *display = &canvas->display;
    bool layered = display->colours == 256 && display_has_texture(display);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            int across = TILE_PIXELS * spot.column + TILE_PIXELS * x / area.width;
            int half = TILE_PIXELS / area.height / 2,
                depth = TILE_PIXELS * (spot.row - 1) + 2 * half * y + half / 2;
            int upper = stratum_at(across, depth), lower = stratum_at(across, depth + half);
            Colour top = layered ? earth_colour(display, LIGHT_DAY, upper, SHADE_PLAIN) : INK_SOIL;
            Colour bottom =
                layered ? earth_colour(display, LIGHT_DAY, lower, SHADE_PLAIN) : INK_SOIL;
            bool grain = x == area.width / 2 && y == area.height / 2,
                 grit = layered && noise_at(across, depth) % 29 == 0;
            if (top != bottom && display->utf8)
                canvas_put(canvas, area.x + x, area.y + y, U'▄', (Style){bottom, top});
            else
                canvas_put(canvas, area.x + x, area.y + y,
                           grain  ? U'·'
                           : grit ? ','
                                  : ' ',
                           (Style){earth_colour(display, LIGHT_DAY, lower,
                                                grain || !layered ? SHADE_DARK : SHADE_LIT),
                                   bottom});
        }
}

static void draw_glyphs(Canvas *canvas, Rect area, const Art *art)
{
    const char *glyphs = area.width == LARGE_TILE ? art->large : art->small;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            uint32_t glyph = (uint8_t)glyphs[y * (area.width + 1) + x];
            canvas_put(canvas, area.x + x, area.y + y,
                       glyph == ':' && canvas->display.utf8 ? U'░' : glyph,
                       (Style){art->colour, INK_BLACK});
        }
}

void draw_tile(Canvas *canvas, int x, int y, TileSize size, int art, Spot spot, bool mirrored)
{
    Rect area = {x, y, (int)size, tile_height(size)};
    bool in_pixels = canvas->display.utf8 && canvas->display.colours > 0 && size != SMALL_TILE;
    if (in_pixels && art == TILE_LADDER &&
        size == LARGE_TILE) { /* a ladder is not recognisable at four pixels wide */
        for (int row = 0; row < area.height; row++)
            canvas_text(canvas, x, y + row, (Style){INK_SAND, INK_BLACK}, "┣━━┫");
        return;
    }
    if (canvas->display.colours > 0 && (art == TILE_HIDDEN || (art == TILE_ROCK && in_pixels)))
        draw_soil(canvas, area, spot);
    else if (in_pixels && art == TILE_SURFACE)
        canvas_fill(canvas, area, ' ', (Style){INK_SILVER, INK_SKY});
    else if (!in_pixels)
        draw_glyphs(canvas, area, &arts[art]);
    if (in_pixels)
        draw_pixels(canvas, x, 2 * y, size == HUGE_TILE ? arts[art].huge : arts[art].pixels,
                    mirrored);
}
