/* Finds where a canvas's bitmap lies in the terminal's window, and which parts of it are seen. */
#ifndef PROSPECTOR_PLATFORM_TERM_BITMAP_PLACE_H
#define PROSPECTOR_PLATFORM_TERM_BITMAP_PLACE_H

#include "gfx/sprite_layer.h"

enum { MAX_UNCOVERED_AREAS = 64 };

/* Returns the window's pixels that the enlarged picture takes. */
Rect bitmap_place(const SpriteLayer *sprite_layer);
/* Returns the window's pixels that these cells take. */
Rect pixels_of_cells(const SpriteLayer *sprite_layer, Rect cells);
/* Finds the cells where no text covers the bitmap, as a few rectangles, and returns how many. */
int find_uncovered_areas(const Canvas *canvas, Rect areas[static MAX_UNCOVERED_AREAS]);

#endif
