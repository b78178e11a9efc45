/* Making and filling bitmaps. */
#include "gfx/bitmap.h"

#include "base/memory.h"

#include <stdlib.h>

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
    area = rect_overlap(area, (Rect){0, 0, bitmap->width, bitmap->height});
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            bitmap->pixels[y * bitmap->width + x] = colour;
}
