/* Makes, fills, copies and compares bitmaps. */
#include "gfx/bitmap.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK = 8 };

static Rgb *pixel_at(const Bitmap *bitmap, int x, int y)
{
    return &bitmap->pixels[y * bitmap->width + x];
}

void bitmap_resize(Bitmap *bitmap, int width, int height)
{
    *bitmap = (Bitmap){width, height,
                       reallocate(bitmap->pixels, (size_t)width * (size_t)height * sizeof(Rgb))};
    bitmap_fill(bitmap, (Rect){0, 0, width, height}, CLEAR_PIXEL);
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->pixels);
    *bitmap = (Bitmap){0};
}

void bitmap_fill(const Bitmap *bitmap, Rect area, Rgb colour)
{
    area = rect_overlap(area, bitmap_bounds(bitmap));
    if (area.width <= 0 || area.height <= 0)
        return;
    Rgb *first_row = pixel_at(bitmap, area.x, area.y);
    for (int x = 0; x < area.width; x++)
        first_row[x] = colour;
    for (int y = area.y + 1; y < area.y + area.height; y++)
        memcpy(pixel_at(bitmap, area.x, y), first_row, (size_t)area.width * sizeof(Rgb));
}

static inline void paste_pixels(Rgb *restrict to, const Rgb *restrict from, int count)
{
    for (int i = 0; i < count; i++) {
        Rgb over = from[i], under = to[i];
        to[i] = over == CLEAR_PIXEL ? under : over;
    }
}

void bitmap_paste(const Bitmap *bitmap, Rect clip, const Bitmap *from, int x, int y)
{
    Rect area = rect_overlap((Rect){x, y, from->width, from->height},
                             rect_overlap(clip, bitmap_bounds(bitmap)));
    for (int row = area.y; area.width > 0 && row < area.y + area.height; row++) {
        Rgb *to = pixel_at(bitmap, area.x, row);
        const Rgb *over = pixel_at(from, area.x - x, row - y);
        /* Compilers turn a loop of a fixed length into vector instructions. */
        int done = 0;
        for (; done + BLOCK <= area.width; done += BLOCK)
            paste_pixels(to + done, over + done, BLOCK);
        paste_pixels(to + done, over + done, area.width - done);
    }
}

bool bitmaps_equal_in(const Bitmap *a, const Bitmap *b, Rect area)
{
    area = rect_overlap(area, bitmap_bounds(a));
    size_t length = (size_t)area.width * sizeof(Rgb);
    for (int y = area.y; area.width > 0 && y < area.y + area.height; y++)
        if (memcmp(pixel_at(a, area.x, y), pixel_at(b, area.x, y), length) != 0)
            return false;
    return true;
}
