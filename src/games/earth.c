/* Works out where each layer of earth lies, and what colour it is. */
#include "games/earth.h"

#include "base/numbers.h"
#include "base/rng.h"

#include <stdlib.h>

enum { MOONLIGHT = 0x2a3560, SUNLIGHT = 0xffd890, SHADOW = 0x1a0e08, BORDER_MARGIN = 8 };

/* Each layer's top edge is a wave. With 256 colours, neighbouring layers may share a colour,
 * because every visible border costs bytes when the screen scrolls. */
/* clang-format off */
static const struct {
    int top, period, height;
    Rgb rgb;
    uint8_t by_day[SHADES], by_night[SHADES];
} strata[STRATA] = {
    {  0,   1, 0, 0x4c3a20, { 58, 100,  52}, {236, 238, 234}},
    {  4,  53, 1, 0x8c5c2c, { 94, 136,  58}, {239,  60, 236}},
    { 32, 230, 4, 0x7e5028, { 94, 136,  58}, {239,  60, 236}},
    { 56, 310, 5, 0x9a5c30, {130, 172,  94}, { 60,  61, 237}},
    { 80, 270, 5, 0x784a2c, { 94, 136,  58}, {239,  60, 236}},
    {104, 190, 4, 0x6a4430, { 94, 136,  58}, {239,  60, 236}},
    {128, 350, 5, 0x584040, { 95, 138, 238}, {237, 240, 235}},
};
/* clang-format on */

const char bedrock_pixels[] =
    "KeeddKed/eddddKdd/dddddKdd/dddKKKKd/KKKeeddK/dKedddKe/dKddddKd/KKKKKKKK";

int wave_at(int x, int period, int height)
{
    int along = 2 * wrap_int(x, period), part = along % period;
    return (along < period ? 1 : -1) * (4 * height * part * (period - part) + period * period / 2) /
           (period * period);
}

int stratum_at(int x, int depth)
{
    for (int i = COUNT_OF(strata) - 1; i > 0; i--) {
        int below = depth - strata[i].top;
        if (abs(below) < BORDER_MARGIN)
            below -= wave_at(x + 40 * i, strata[i].period, strata[i].height);
        if (below >= 0)
            return i;
    }
    return 0;
}

Rgb blend(Rgb from, Rgb to, int sixteenths)
{
    Rgb mixed = 0, share = (Rgb)sixteenths;
    for (int bits = 0; bits < 24; bits += 8)
        mixed |= ((from >> bits & 0xff) * (16 - share) + (to >> bits & 0xff) * share) / 16 << bits;
    return mixed;
}

Rgb earth_rgb(Light light, int stratum, Shade shade)
{
    Rgb rgb = strata[stratum].rgb;
    if (shade != SHADE_PLAIN)
        rgb = shade == SHADE_LIT ? blend(rgb, SUNLIGHT, 4) : blend(rgb, SHADOW, 6);
    return blend(rgb, MOONLIGHT, 5 * (int)light);
}

Colour earth_colour(const DisplayMode *display, Light light, int stratum, Shade shade)
{
    if (!display_has_texture(display) || display->colours < 256) {
        bool by_night = light == LIGHT_NIGHT && display_has_texture(display);
        return shade == SHADE_DARK ? COLOUR(52, BASIC_BLACK)
                                   : COLOUR(94, by_night ? BASIC_MAGENTA : BASIC_BROWN);
    }
    if (display->true_colour)
        return EXACT_COLOUR(earth_rgb(light, stratum, shade));
    return COLOUR((light == LIGHT_NIGHT ? strata[stratum].by_night : strata[stratum].by_day)[shade],
                  BASIC_BROWN);
}

/* Each square of 8 pixels has at most one fleck or stone, because more would make a scrolling GIF
 * much larger. */
static Shade texture_at(int x, int depth)
{
    uint32_t noise = noise_at(x / 8, depth / 8);
    int across = x % 8 - (int)(noise % 6), down = depth % 8 - (int)(noise / 6 % 6);
    uint32_t kind = noise / 36 % 16;
    if (kind == 0 && across >= 0 && across < 3 && down >= 0 && down < 2)
        return down == 0 && across < 2   ? SHADE_LIT
               : down == 1 && across > 0 ? SHADE_DARK
                                         : SHADE_PLAIN;
    if (kind < 6 && down == 0 && across >= 0 && across <= (kind == 1))
        return kind % 2 ? SHADE_DARK : SHADE_LIT;
    return SHADE_PLAIN;
}

void paint_earth(const Bitmap *bitmap, int x, Light light)
{
    Rgb colours[COUNT_OF(strata)][SHADES];
    for (int i = 0; i < COUNT_OF(strata) * SHADES; i++)
        colours[i / SHADES][i % SHADES] = earth_rgb(light, i / SHADES, (Shade)(i % SHADES));
    for (int depth = 0; depth < bitmap->height; depth++)
        for (int across = 0; across < bitmap->width; across++)
            bitmap_put(bitmap, across, depth,
                       colours[stratum_at(x + across, depth)][texture_at(x + across, depth)]);
}
