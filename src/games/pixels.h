/* Pixel art in half blocks, with the palette that the games share. */
#ifndef PROSPECTOR_GAMES_PIXELS_H
#define PROSPECTOR_GAMES_PIXELS_H

#include "base/canvas.h"

/* Rows of the letters in pixels.c, parted by '/'. A space lets the ground show. */
void draw_pixels(Canvas *canvas, int x, int pixel_row, const char *pixels, bool mirrored);

#endif
