/* Draws the goodies and the face in characters, at each scale. A '/' separates the rows of a
 * picture. */
#include "games/pete/draw/picture.h"

#include <string.h>

/* With only the basic colours the earth is yellow, and Solarized turns most bright colours grey, so
 * a goodie is red, blue, magenta or white. None is black, which would look like a tunnel. */
enum {
    BURIED_GOLD = COLOUR(220, BASIC_RED),
    BURIED_ORE = COLOUR(208, BASIC_RED),
    BURIED_GEM = COLOUR(45, BASIC_BLUE),
    BURIED_COAL = COLOUR(104, BASIC_BLUE),
    BURIED_OIL = COLOUR(219, BASIC_WHITE),
    BURIED_PINK = COLOUR(213, BASIC_MAGENTA),
    BURIED_GAS = COLOUR(118, BASIC_WHITE),
    BURIED_ICE = COLOUR(159, BASIC_WHITE),
};

enum { LARGEST_PIXELS = 8 }; /* across and down */

typedef struct {
    Colour colour;
    const char *narrow, *ascii, *wide;
    const char *paint; /* a letter for each glyph of `wide`; see painted() */
    const char *pixels;
} GoodieArt;

/* clang-format off */
static const GoodieArt goodie_art[GOODIE_KINDS + 1] = {
    [NUGGET] = {BURIED_GOLD, "o", "<>", "▟▙", "  ",
        " LG /LGGA/GGAA/ AO "},
    [GEM] = {BURIED_GEM, "v", "\\/", "◥◤", "w ",
        "IWIC/ICCT/ CT /    "},
    [ORE] = {BURIED_ORE, "%", "%%", "▚▞", "  ",
        " eO /OeeO/eOed/ dO "},
    [PEBBLE] = {INK_SILVER, "p", "()", "▄▖", "  ",
        "    / Ws /Wsse/ eed"},
    [OIL] = {BURIED_OIL, "OL", "OIL ", "OIL▖", "    ",
        " UPPUUU /UPUUUUUU/UUUUUUUU/UUUUUUUU"},
    [PALE_LUMP] = {INK_SAND, "nn", "(..)", "▄█▙▖", "    ",
        "  WSS   / WSSSSt /SSSStttt/ ttttt  "},
    [DARK_LUMP] = {BURIED_COAL, "mm", "(##)", "▗▟█▄", "    ",
        "   Ivv  / IvvvvV /IvvvVVVV/ VVVVVV "},
    [X2] = {COLOUR(213, BASIC_WHITE), "x2", "[x2]", "▐x2▌", " ii ",
        "P P WWW / P    WW/P P WW  /    WWWW"},
    [GOLD_SEAM] = {BURIED_GOLD, "$/$", "$'/,$", "▗▛/▟▘", "  /  ",
        "  LG/ LGA/ GA /LGA /GA  /GGA / GGA/  A "},
    [SILVER_SEAM] = {INK_WHITE, "S/S", "S,/'S", "▜▖/▝▙", "  /  ",
        "Ws  /sWs / sW / eWs/  sW/ sWe/sWe / e  "},
    [COAL_SEAM] = {BURIED_COAL, "C/C", "C#/#C", "▐▙/▜▌", "  /  ",
        " Iv /IvvV/VvV / VVV/VIvV/vvV /VvVV/ VV "},
    [GAS] = {BURIED_GAS, "8/8", "o8/8o", "°o/O°", "  /  ",
        "  l / l g/lWl / lg /   l/ ll /lWlg/ gg "},
    [VEIN] = {BURIED_GOLD, "Yy/yY", "\\$_$/_$$\\", "▚▗▞▘/▞▀▚▖", "    /    ",
        "G     LG/GG   GA / LG GA  /  GGG  G/  GLGGGA/ GA GA  /GA   GG /A     AG"},
    [CRYSTALS] = {BURIED_PINK, "^^/AA", " A^ /AMMA", "▗▲▲ /◢██◣", " w  /    ",
        "   W    /   PU  W/W  PU PU/PU PU PU/PUWPUPPU/ PUPUPU / PPPUUU /  UUUU  "},
    [BOULDERS] = {INK_SILVER, "oO/OO", " () /()()", " ▟▙ /▟▙▟▙", " ww /    ",
        "  Wss   / Wssse  / sseed  /  edd   /Wss Wsse/ssedssed/seedseed/ dd  dd "},
    [MONEY_BAG] = {INK_SAND, "><" "/$$", " >< /($$)", " ▜▛ /▟$$▙", "    / ii ",
        "  S SS  /   RR   /  SSSt  / SSggSt /SSgSSStt/SSSSgStt/SSggSStt/ tttttt "},
    [QUESTION] = {COLOUR(45, BASIC_WHITE), "?" "?/?" "?", "[?" "?]/[?" "?]", "▐?" "?▌/▐?" "?▌", " ii / ii ",
        "  IIIC  / IC  IC /     IC /    IC  /   IC   /        /   IC   /   CC   "},
    [PALE_CRYSTALS] = {BURIED_ICE, "**/WW", "*^^*/VWWV", "◢◣◢◣/◥◤◥◤", "w w /    ",
        "    W   / W WIC  /WICWIC W/WICWICWC/ WCWICIC/ WIWIIC /  IIIC  /  CCCC  "},
    [FACE] = {COLOUR(196, BASIC_RED), "@@/VV", "(@@)/VVVV", "▐●●▌/▐▼▼▌", " ee / ee ",
        " RRRRRR /RWWRRWWR/RWKRRKWR/RRRRRRRR/RKWKKWKR/RKKKKKKR/RRWKKWRR/ rrrrrr "},
};
/* clang-format on */

static Style painted(Colour colour, char paint, Colour earth)
{
    switch (paint) {
    case 'i':
        return (Style){INK_BLACK, colour};
    case 'e':
        return (Style){INK_WHITE, colour};
    case 'w':
        return (Style){INK_WHITE, earth};
    default:
        return (Style){colour, earth};
    }
}

/* Draws a goodie in half blocks. With only the basic colours, gold is replaced as in
 * BURIED_GOLD. */
static void draw_buried_pixels(Canvas *canvas, int x, int y, const GoodieArt *art)
{
    char pixels[LARGEST_PIXELS * (LARGEST_PIXELS + 1)];
    copy_string(pixels, sizeof pixels, art->pixels);
    if (art->colour == BURIED_GOLD && canvas->display.colours > 0 && canvas->display.colours < 256)
        for (char *pixel = pixels; (pixel = strpbrk(pixel, "LGA"));)
            *pixel = *pixel == 'L' ? 'W' : 'r';
    draw_pixels(canvas, x, 2 * y, pixels, false);
}

void draw_goodie(Canvas *canvas, Scale scale, int x, int y, int kind)
{
    const GoodieArt *art = &goodie_art[kind];
    /* With no colours, block shapes and dark pixels would all look alike. */
    bool by_shape = canvas->display.utf8 && canvas->display.colours > 0;
    if (scale == SCALE_HALF_BLOCKS) {
        draw_buried_pixels(canvas, x, y, art);
        if (kind == OIL || (!by_shape && (kind == DARK_LUMP || kind == COAL_SEAM)))
            canvas_text(canvas, x, y + 1, (Style){INK_WHITE, letter_colour('U')},
                        kind == OIL         ? "  OIL   "
                        : kind == DARK_LUMP ? "(######)"
                                            : "COAL");
        return;
    }
    const char *glyphs = scale == SCALE_NARROW ? art->narrow : by_shape ? art->wide : art->ascii;
    int width = (int)scale * goodie_shapes[kind == FACE ? SIZE_LARGE : goodie_size(kind)].width;
    for (int i = 0; *glyphs; i++) {
        char paint = by_shape && scale == SCALE_WIDE ? art->paint[i] : kind == FACE ? 'e' : ' ';
        uint32_t glyph = utf8_next(&glyphs);
        int at_x = x + i % (width + 1), at_y = y + i / (width + 1);
        if (at_x < x + width && rect_holds(canvas->clip, at_x, at_y))
            canvas_put(canvas, at_x, at_y, glyph,
                       painted(art->colour, paint, canvas_cell(canvas, at_x, at_y)->style.paper));
    }
}
