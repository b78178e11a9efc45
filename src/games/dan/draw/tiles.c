/* Draws Dan's tiles in characters. */
#include "games/dan/draw/tiles.h"

#include "base/numbers.h"
#include "games/earth.h"

/* Many terminals draw the basic brown as yellow, which would hide Dan and his ladders. */
enum { INK_SOIL = COLOUR(94, BASIC_RED), INK_SKY = COLOUR(25, BASIC_BLACK) };
enum { INK_BEDROCK = COLOUR(236, BASIC_BLACK) };

typedef struct {
    Colour colour;
    const char *small, *large, *pixels, *huge; /* glyphs, then pixels; rows are parted by '/' */
} Art;

/* clang-format off */
static const Art arts[ART_KINDS] = {
    [TILE_SURFACE]    = {INK_GREEN, "  /__", "    /____", "", ""},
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

/* The same art, six pixels square. */
static const char *const medium_pixels[ART_KINDS] = {
    [TILE_ROCK]       = " ssss /sWWsse/sssede/sesede/eeeddd/ dddd ",
    [TILE_DIAMOND]    = "      / WIIC /IWICCT/ ICCT /  CT  /      ",
    [TILE_LADDER]     = "t    t/tSSSSt/t    t/t    t/tSSSSt/t    t",
    [ART_CRUMBS]      = "bb   b/b  t  /    t / b    /   b t/bb bbb",
    [ART_EXIT]        = "llllll/llllll/lKKKKl/lKKKKl/lKKKKl/gggggg",
    [ART_DAN]         = " GGG s/GGGGGs/ SKS t/ OOOS / BBB  /ee ee ",
    [ART_DAN_FALLING] = "SGGGGS/OKSSKO/ OSSO /  BB  / B  B /e    e",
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

/* Ground repeats to fill its tile. Anything else stands in the middle of the tile's floor. */
static void draw_glyphs(Canvas *canvas, Rect area, int art)
{
    int width = area.width >= TILE_WIDTH ? TILE_WIDTH : TILE_WIDTH / 2;
    const char *glyphs = width == TILE_WIDTH ? arts[art].large : arts[art].small;
    bool repeats = art == TILE_HIDDEN || art == TILE_ROCK;
    Rect inside = {(area.width - width) / 2, area.height - TILE_HEIGHT, width, TILE_HEIGHT};
    if (art == TILE_SURFACE)
        inside = (Rect){0, inside.y, area.width, TILE_HEIGHT};
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            int index =
                wrap_int(y - inside.y, TILE_HEIGHT) * (width + 1) + wrap_int(x - inside.x, width);
            uint32_t glyph = repeats || rect_holds(inside, x, y) ? (uint8_t)glyphs[index] : ' ';
            canvas_put(canvas, area.x + x, area.y + y,
                       glyph == ':' && canvas->display.utf8 ? U'░' : glyph,
                       (Style){arts[art].colour, INK_BLACK});
        }
}

static bool has_half_blocks(const Canvas *canvas, int tile_width)
{
    return canvas->display.utf8 && canvas->display.colours > 0 && tile_width >= TILE_WIDTH;
}

/* Draws the largest art that fits, in the middle of the tile's floor. */
static void draw_half_block_art(Canvas *canvas, Rect area, int art, bool mirrored)
{
    const struct {
        int side;
        const char *pixels;
    } sizes[] = {{TILE_PIXELS, tile_pixels[art]},
                 {8, arts[art].huge},
                 {6, medium_pixels[art]},
                 {4, arts[art].pixels}};
    int size = 0;
    while (sizes[size].side > min_int(area.width, 2 * area.height))
        size++;
    int side = sizes[size].side, x = area.x + (area.width - side) / 2;
    if (art == TILE_LADDER && side == TILE_WIDTH) { /* four pixels are too few for a ladder */
        for (int y = area.y; y < area.y + area.height; y++)
            canvas_text(canvas, x, y, (Style){INK_SAND, INK_BLACK}, "┣━━┫");
        return;
    }
    int y = 2 * (area.y + area.height) - side;
    draw_pixels(canvas, x, y, sizes[size].pixels, mirrored);
    if (art == ART_EXIT && side < TILE_PIXELS)
        canvas_text(canvas, area.x + area.width / 2 - 2, y / 2, STYLE_SUCCESS, "EXIT");
}

static void draw_sky_and_grass(Canvas *canvas, Rect area)
{
    canvas_fill(canvas, area, ' ', (Style){INK_SILVER, INK_SKY});
    for (int x = area.x; x < area.x + area.width; x++)
        canvas_pixel(canvas, x, 2 * (area.y + area.height) - 1, INK_GREEN);
}

void draw_tile(Canvas *canvas, Rect area, int art, Spot spot, bool mirrored)
{
    bool in_half_blocks = has_half_blocks(canvas, area.width);
    if (canvas->display.colours > 0 && (art == TILE_HIDDEN || (art == TILE_ROCK && in_half_blocks)))
        draw_soil(canvas, area, spot);
    else if (!in_half_blocks)
        draw_glyphs(canvas, area, art);
    else if (art == TILE_SURFACE || art == ART_EXIT)
        draw_sky_and_grass(canvas, area);
    if (in_half_blocks && medium_pixels[art])
        draw_half_block_art(canvas, area, art, mirrored);
}

void draw_surroundings(const FieldViewport *viewport)
{
    Canvas *canvas = viewport->canvas;
    Rect window = viewport->window, field = viewport->field;
    if (has_half_blocks(canvas, field.width / FIELD_COLUMNS))
        canvas_fill(canvas, (Rect){window.x, window.y, window.width, field.y - window.y}, ' ',
                    (Style){INK_SILVER, INK_SKY});
    for (int y = field.y + field.height; y < window.y + window.height; y++)
        for (int x = window.x; x < window.x + window.width; x++)
            canvas_put(canvas, x, y, noise_at(x / 2, y) % 3 ? U'▒' : U'░',
                       (Style){INK_SLATE, INK_BEDROCK});
}
