/* Draws the sky, the hills and the pithead as one sprite that is as wide as the mine. */
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"

#include <stdlib.h>

enum { WIDTH = MINE_COLUMNS * CELL_PIXELS, HEIGHT = SURFACE_ROWS * CELL_PIXELS, BANDS = 4 };
enum { SHAFT_X = SHAFT * CELL_PIXELS };

typedef struct {
    Rgb zenith, horizon;
    int gloom; /* how much the land is darkened, in sixteenths */
} Sky;

/* clang-format off */
static const Sky skies[] = {
    {0x3c84e0, 0xa8dcf8, 0}, {0x4078d0, 0xe8d0a0, 2}, {0x483c88, 0xf08858, 6}, {0x080c24, 0x202c58, 12},
};
static const uint8_t sky_of_step[DAY_STEPS] = {0, 0, 0, 0, 1, 2, 3, 3, 3, 3, 2, 1, 0, 0, 0, 0};

static const char headframe[] =
    "         dddddd         /"
    "        d  ee  d        /"
    "       d e ee e d       /"
    "       d  eeee  d       /"
    "       deeessee d       /"
    "       d  eeee  d       /"
    "       d e ee e d       /"
    "      bbdbbbbbbdbb      /"
    "      tttttttttttt      /"
    "       tb  s   tb       /"
    "       tbb s  btb       /"
    "      tb  bs b  tb      /"
    "      tb   bb   tb      /"
    "      tb  bs b  tb      /"
    "     ttttttttttttttb    /"
    "     tb    s     tb     /"
    "    tb     s      tb    /"
    "    tb            tb    /"
    "    tb            tb    /"
    "   tb              tb   /"
    "   tb              tb   /"
    "  bbbb            bbbb  ";
static const char hut[] =
    "              dd    /"
    "              ee    /"
    "    rrrrrrrrrreerr  /"
    "   rRRRRRRRRRRRRRRr /"
    "  rrrrrrrrrrrrrrrrrr/"
    "   bttttttttttttttb /"
    "   bttbbbbttttbbbtb /"
    "   bttbLLbttttbbbtb /"
    "   bttbLLbttttbbGtb /"
    "   bttbbbbttttbbbtb /"
    "   bttttttttttbbbtb ";
static const char cart[] =
    "    GLG     /"
    "  GAGGAGG   /"
    "ssssssssssss/"
    " eeeeeeeeee /"
    " edeeeeeede /"
    "  KK    KK  /"
    "  KK    KK  ";
static const char tree[] =
    "   g   /"
    "  glg  /"
    "  ggg  /"
    " gglgg /"
    "  ggg  /"
    " glggg /"
    "ggggggg/"
    "   b   /"
    "   b   ";
static const char cloud[] =
    "        WWWW          /"
    "     WWWWWWWWW  WW    /"
    "  WWWWWWWWWWWWWWWWWW  /"
    "IIIIIIIIIIIIIIIIIIIIII";
static const char moon[] = " LLL /LLL  /LL   /LLL  / LLL ";
/* clang-format on */

static void paint_hills(const Bitmap *bitmap, const Sky *sky)
{
    for (int x = 0; x < WIDTH; x++) {
        int far = 10 + wave_at(x, 170, 3) + wave_at(x, 61, 2);
        int near = 4 + wave_at(x + 50, 113, 2) + wave_at(x, 47, 1);
        bitmap_fill(bitmap, (Rect){x, HEIGHT - far, 1, far}, blend(0x507890, sky->horizon, 5));
        bitmap_fill(bitmap, (Rect){x, HEIGHT - near, 1, near}, 0x4c8c48);
        bitmap_put(bitmap, x, HEIGHT - 1, 0x68b040);
    }
}

static void paint_land(const Bitmap *bitmap, const Sky *sky)
{
    for (int i = 0; i < 9 && sky->gloom < 12; i++)
        paint_pixels(bitmap, 20 + 83 * i, 3 + (int)(noise_at(i, 0) % 5), cloud, i % 2);
    paint_hills(bitmap, sky);
    for (int i = 0; i < WIDTH / 30; i++) {
        int x = 30 * i + (int)(noise_at(i, 1) % 22);
        if (abs(x - SHAFT_X) > 50 && noise_at(i, 2) % 3)
            paint_pixels(bitmap, x, HEIGHT - 10, tree, false);
    }
    paint_pixels(bitmap, SHAFT_X - 8, HEIGHT - 22, headframe, false);
    paint_pixels(bitmap, SHAFT_X + 20, HEIGHT - 11, hut, false);
    paint_pixels(bitmap, SHAFT_X - 26, HEIGHT - 7, cart, false);
}

void place_sky(const BitmapViewport *viewport, int step_of_day)
{
    const Sky *sky = &skies[sky_of_step[step_of_day]];
    Rect above = viewport->sprite_layer->clip;
    above.height = viewport->y - above.y;
    place_block(viewport->sprite_layer, above, sky->zenith, LAYER_EARTH);
    const Bitmap *bitmap =
        sprite_layer_place(viewport->sprite_layer, SPRITE_KEY(SPRITE_SKY, sky - skies),
                           (Rect){viewport->x, viewport->y, WIDTH, HEIGHT}, LAYER_EARTH);
    if (!bitmap)
        return;
    paint_land(bitmap, sky);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH, y = i / WIDTH;
        Rgb *pixel = &bitmap->pixels[i];
        if (*pixel == CLEAR_PIXEL && is_night(step_of_day) && noise_at(x, y) % 150 == 0)
            *pixel = letter_rgb(x % 3 ? 'e' : 'W');
        else if (*pixel == CLEAR_PIXEL)
            *pixel = blend(sky->zenith, sky->horizon,
                           min_int(y * BANDS * 5 / 4 / HEIGHT, BANDS) * 16 / BANDS);
        else if (*pixel != letter_rgb('L')) /* the hut's window stays lit */
            *pixel = blend(*pixel, sky->zenith, sky->gloom);
    }
    for (int x = 130; is_night(step_of_day) && x < WIDTH; x += 320)
        paint_pixels(bitmap, x, 3, moon, false);
}
