/* A colour names an entry of the 256-colour palette and its stand-in among the basic 16, chosen by
 * the artist: the nearest by arithmetic would turn earth, gold and Pete into one yellow. */
#ifndef PROSPECTOR_GFX_COLOUR_H
#define PROSPECTOR_GFX_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t Colour;
typedef uint32_t Rgb; /* 0xRRGGBB */

typedef enum {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_BROWN,
    BASIC_BLUE,
    BASIC_MAGENTA,
    BASIC_CYAN,
    BASIC_GREY,
    BASIC_DARK_GREY,
    BASIC_BRIGHT_RED,
    BASIC_BRIGHT_GREEN,
    BASIC_YELLOW,
    BASIC_BRIGHT_BLUE,
    BASIC_PINK,
    BASIC_BRIGHT_CYAN,
    BASIC_WHITE,
} BasicColour;

enum { BASIC_SHIFT = 24, EXACT = 1 << 28, RGB_BITS = 0xffffff };

#define COLOUR(of_256, of_16) ((Colour)((of_16) << BASIC_SHIFT | (of_256)))
/* Use this only if the display has true colour. */
#define EXACT_COLOUR(rgb) ((Colour)(EXACT | (rgb)))

enum {
    INK_CLEAR = 1 << 29, /* a bitmap shows here */
    INK_BLACK = COLOUR(16, BASIC_BLACK),
    INK_COAL = COLOUR(234, BASIC_BLACK),
    INK_SLATE = COLOUR(238, BASIC_DARK_GREY),
    INK_STONE = COLOUR(245, BASIC_GREY),
    INK_SILVER = COLOUR(251, BASIC_GREY),
    INK_WHITE = COLOUR(231, BASIC_WHITE),
    INK_RED = COLOUR(196, BASIC_BRIGHT_RED),
    INK_BLOOD = COLOUR(124, BASIC_RED),
    INK_ORANGE = COLOUR(208, BASIC_BRIGHT_RED),
    INK_AMBER = COLOUR(214, BASIC_YELLOW),
    INK_GOLD = COLOUR(220, BASIC_YELLOW),
    INK_LEMON = COLOUR(228, BASIC_YELLOW),
    INK_SAND = COLOUR(223, BASIC_WHITE),
    INK_TAN = COLOUR(179, BASIC_YELLOW),
    INK_BROWN = COLOUR(94, BASIC_BROWN),
    INK_LIME = COLOUR(118, BASIC_BRIGHT_GREEN),
    INK_GREEN = COLOUR(34, BASIC_GREEN),
    INK_ICE = COLOUR(159, BASIC_BRIGHT_CYAN),
    INK_CYAN = COLOUR(45, BASIC_BRIGHT_CYAN),
    INK_TEAL = COLOUR(31, BASIC_CYAN),
    INK_NAVY = COLOUR(17, BASIC_BLUE),
    INK_PINK = COLOUR(213, BASIC_PINK),
    INK_PURPLE = COLOUR(129, BASIC_MAGENTA),
    INK_KEY = COLOUR(220, BASIC_CYAN), /* for a key's name; Solarized turns bright yellow grey */
};

static inline int colour_of_256(Colour colour)
{
    return colour & 0xff;
}

static inline BasicColour colour_of_16(Colour colour)
{
    return (BasicColour)(colour >> BASIC_SHIFT & 0xf);
}

/* Whether a pixel of this colour is lit on a terminal with no colours. */
static inline bool colour_is_light(Colour colour)
{
    return colour_of_16(colour) == BASIC_GREY || colour_of_16(colour) > BASIC_DARK_GREY;
}

#endif
