/* Pixel art, in half blocks or in a bitmap, with the palette that the games share. A sprite is rows
 * of the letters in pixels.c, parted by '/'. A space lets the ground show. */
#ifndef PROSPECTOR_GFX_PIXEL_ART_H
#define PROSPECTOR_GFX_PIXEL_ART_H

#include "gfx/small_font.h"

void draw_pixels(Canvas *canvas, int x, int pixel_row, const char *pixels, bool mirrored);
void paint_pixels(const Bitmap *bitmap, int x, int y, const char *pixels, bool mirrored);
/* The string must be a constant: its address is its key. */
void place_pixel_art(SpriteLayer *sprite_layer, int x, int y, const char *pixels, bool mirrored,
                     int layer);

Colour letter_colour(char letter);
Rgb letter_rgb(char letter);

#endif
