/* Draws pixel art, in half blocks or in a bitmap, with the palette that the games share. The art is
 * a string of the palette letters in pixel_art.c, with '/' between rows. A space is transparent. */
#ifndef PROSPECTOR_GFX_PIXEL_ART_H
#define PROSPECTOR_GFX_PIXEL_ART_H

#include "gfx/small_font.h"

void draw_pixels(Canvas *canvas, int x, int pixel_row, const char *pixels, bool mirrored);
void paint_pixels(const Bitmap *bitmap, int x, int y, const char *pixels, bool mirrored);
/* Places the art as a sprite. The string must be a constant, because its address is the key. */
void place_pixel_art(SpriteLayer *sprite_layer, int x, int y, const char *pixels, bool mirrored,
                     int layer);

/* Places a sprite that is a rectangle of one colour. */
void place_block(SpriteLayer *sprite_layer, Rect area, Rgb colour, int layer);

Colour letter_colour(char letter);
Rgb letter_rgb(char letter);

#endif
