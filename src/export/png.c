/* Encodes a PNG with a palette. Speed comes before size, as a terminal is sent these during
 * play. */
#include "export/png.h"

#include "export/indexed_image.h"

#ifdef HAVE_PNG
#include <png.h>

bool png_encode(const Bitmap *bitmap, int zoom, Text *out)
{
    IndexedImage indexed = {0};
    uint8_t palette[MOST_COLOURS][4];
    indexed_take(&indexed, bitmap, (Rect){0, 0, bitmap->width, bitmap->height}, zoom);
    for (int i = 0; i < indexed.colour_count; i++)
        for (int part = 0; part < 4; part++)
            palette[i][part] = part < 3           ? (uint8_t)(indexed.palette[i] >> (16 - 8 * part))
                               : i == CLEAR_INDEX ? 0
                                                  : UINT8_MAX;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)indexed.width,
                       .height = (png_uint_32)indexed.height,
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = (png_uint_32)indexed.colour_count};
    size_t start = out->length;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    bool written = png_image_write_to_memory(&image, text_extend(out, size), &size, 0,
                                             indexed.indexes, 0, palette);
    text_cut(out, start + (written ? size : 0));
    indexed_free(&indexed);
    return written;
}
#else
bool png_encode(const Bitmap *bitmap, int zoom, Text *out)
{
    (void)bitmap;
    (void)zoom;
    (void)out;
    return false;
}
#endif
