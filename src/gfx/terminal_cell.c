/* Reduces canvas colours to 256, 16 or 8, for each kind of palette. */
#include "gfx/terminal_cell.h"

enum { BRIGHT = 8, CUBE = 16, GREYS = 232, BLACK = 16, WHITE = 231, FULL_LIGHT = 1000 };

Rgb palette_rgb(int index)
{
    static const uint32_t basic[CUBE] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                         0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                         0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    if (index < CUBE)
        return basic[index];
    if (index >= GREYS)
        return 0x010101U * (uint32_t)(8 + 10 * (index - GREYS));
    index -= CUBE;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}

Rgb colour_rgb(Colour colour)
{
    return colour & EXACT ? colour & RGB_BITS : palette_rgb(colour_of_256(colour));
}

static int full_colour(Colour colour)
{
    return colour & EXACT ? TERMINAL_RGB | (int)(colour & RGB_BITS) : colour_of_256(colour);
}

/* Relative luminance up to FULL_LIGHT, with a cubic in place of the sRGB curve. */
static int luminance_of(int index)
{
    static const int weights[] = {72, 715, 213}; /* blue, green, red */
    int64_t light = 0;
    uint32_t rgb = palette_rgb(index);
    for (int i = 0; i < 3; i++, rgb >>= 8) {
        int64_t level = rgb & 0xff;
        light += weights[i] * level * level * (level + 765);
    }
    return (int)(light / (INT64_C(255) * 255 * 1020));
}

/* Returns the contrast ratio in tenths. Accessibility guidelines ask for 45 in text. */
static int contrast_of(int a, int b)
{
    int first = luminance_of(a) + FULL_LIGHT / 20, second = luminance_of(b) + FULL_LIGHT / 20;
    return first > second ? 10 * first / second : 10 * second / first;
}

static bool is_block(uint32_t glyph)
{
    return glyph >= U'▀' && glyph <= U'▟';
}

/* Maps a colour for the high-contrast palette. Light colours are kept, and the rest become one of a
 * few that are far apart. */
static int strong_colour(Colour colour)
{
    static const uint8_t strong[] = {
        [BASIC_BLACK] = BLACK,    [BASIC_RED] = 124,         [BASIC_GREEN] = 34,
        [BASIC_BROWN] = 94,       [BASIC_BLUE] = 27,         [BASIC_MAGENTA] = 165,
        [BASIC_CYAN] = 37,        [BASIC_GREY] = 253,        [BASIC_DARK_GREY] = 237,
        [BASIC_BRIGHT_RED] = 203, [BASIC_BRIGHT_GREEN] = 46, [BASIC_YELLOW] = 226,
        [BASIC_BRIGHT_BLUE] = 75, [BASIC_PINK] = 213,        [BASIC_BRIGHT_CYAN] = 51,
        [BASIC_WHITE] = WHITE};
    bool stays =
        luminance_of(colour_of_256(colour)) > FULL_LIGHT / 2 && colour_of_16(colour) != BASIC_GREY;
    return stays ? colour_of_256(colour) : strong[colour_of_16(colour)];
}

static TerminalCell high_contrast_cell(Cell cell)
{
    TerminalCell pen = {cell.glyph, strong_colour(cell.style.ink), strong_colour(cell.style.paper),
                        false};
    int least = pen.ink == BLACK ? 30 : 45;
    if (!is_block(cell.glyph) && contrast_of(pen.ink, pen.paper) < least)
        pen.ink = contrast_of(WHITE, pen.paper) > contrast_of(BLACK, pen.paper) ? WHITE : BLACK;
    return pen;
}

static TerminalCell basic_colour_cell(const DisplayMode *display, Cell cell)
{
    int ink = (int)colour_of_16(cell.style.ink);
    int paper = (int)colour_of_16(cell.style.paper) % display->colours;
    bool block = is_block(cell.glyph);
    if (ink == paper && !block) /* two colours have become one, and the glyph would vanish */
        ink = paper == BASIC_BLACK ? BASIC_GREY : BASIC_BLACK;
    if (display->palette == PALETTE_CONTRAST && !block && paper == BASIC_BLACK)
        ink = ink == BASIC_DARK_GREY ? BASIC_WHITE : ink | BRIGHT;
    /* Paper cannot be bright, so a bright block would not match the cells that it adjoins. */
    bool would_vanish = ink % BRIGHT == paper && ink != (int)colour_of_16(cell.style.paper);
    return (TerminalCell){cell.glyph, ink % display->colours, paper,
                          ink >= display->colours && (!block || would_vanish)};
}

/* The background may be light or dark, so text on it takes the theme's colours, which suit it. */
static TerminalCell on_own_background(TerminalCell pen, Cell cell)
{
    if (cell.style.paper == INK_BLACK) {
        int hue = (int)colour_of_16(cell.style.ink) % BRIGHT;
        pen.paper = OWN_COLOUR;
        if (cell.style.ink == INK_BLACK)
            pen.glyph = ' ';
        if (!is_block(cell.glyph))
            pen.ink = hue == BASIC_BLACK || hue == BASIC_GREY ? OWN_COLOUR : hue;
    } else if (cell.style.ink == INK_BLACK && cell.glyph == U'▄') {
        pen = (TerminalCell){U'▀', pen.paper, OWN_COLOUR, false};
    }
    return pen;
}

TerminalCell terminal_cell_for(const DisplayMode *display, Cell cell)
{
    if (display->colours == 0)
        return (TerminalCell){cell.glyph, OWN_COLOUR, OWN_COLOUR, false};
    TerminalCell pen = display->colours < 256 ? basic_colour_cell(display, cell)
                       : display->palette == PALETTE_CONTRAST
                           ? high_contrast_cell(cell)
                           : (TerminalCell){cell.glyph, full_colour(cell.style.ink),
                                            full_colour(cell.style.paper), false};
    return display->palette == PALETTE_TERMINAL ? on_own_background(pen, cell) : pen;
}
