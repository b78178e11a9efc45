/* Holds a bitmap as indexes into a palette, which is how both PNG and GIF pack pixel art best. */
#ifndef PROSPECTOR_EXPORT_INDEXED_IMAGE_H
#define PROSPECTOR_EXPORT_INDEXED_IMAGE_H

#include "gfx/bitmap.h"
#include "gfx/zoom.h"

enum { MOST_COLOURS = 256, CLEAR_INDEX = 0 };

typedef struct {
    int width, height, colour_count;
    Rgb palette[MOST_COLOURS];
    uint8_t *indexes;
} IndexedImage;

/* Converts and enlarges part of a bitmap. The size is rounded up, so that a sprite covers its area
 * wherever it is placed. `indexed` is zeroed or holds an earlier image. The games
 * have fewer than MOST_COLOURS colours; any more would all come out as the last one. */
void indexed_take(IndexedImage *indexed, const Bitmap *bitmap, Rect area, int zoom);
void indexed_free(IndexedImage *indexed);

#endif
