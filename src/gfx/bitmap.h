/* A grid of pixels, each a colour or clear. */
#ifndef PROSPECTOR_GFX_BITMAP_H
#define PROSPECTOR_GFX_BITMAP_H

#include "gfx/canvas.h"

#define CLEAR_PIXEL UINT32_C(0xff000000)

typedef struct {
    int width, height;
    Rgb *pixels;
} Bitmap;

/* Sizes a bitmap, which may be a zeroed one, and makes it clear. */
void bitmap_resize(Bitmap *bitmap, int width, int height);
void bitmap_free(Bitmap *bitmap);

/* Drawing outside the bitmap does nothing. */
void bitmap_fill(const Bitmap *bitmap, Rect area, Rgb colour);

/* Copies the pixels of `from` that are not clear, with its top left corner at (x, y). Nothing is
 * drawn outside `clip`. */
void bitmap_paste(const Bitmap *bitmap, Rect clip, const Bitmap *from, int x, int y);
/* Compares two bitmaps of the same size. */
bool bitmaps_equal_in(const Bitmap *a, const Bitmap *b, Rect area);

static inline Rect bitmap_bounds(const Bitmap *bitmap)
{
    return (Rect){0, 0, bitmap->width, bitmap->height};
}

static inline void bitmap_put(const Bitmap *bitmap, int x, int y, Rgb colour)
{
    if (x >= 0 && y >= 0 && x < bitmap->width && y < bitmap->height)
        bitmap->pixels[y * bitmap->width + x] = colour;
}

#endif
