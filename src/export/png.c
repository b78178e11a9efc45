/* Encodes a PNG with a palette. Speed comes before size, as a terminal is sent these during
 * play. */
#include "export/png.h"

#include "export/indexed_image.h"

#ifdef HAVE_PNG
#include <limits.h>
#include <png.h>
#include <string.h>

/* zlib clears its tables for each image, so they are kept small. */
enum { COMPRESSION_LEVEL = 6, MEMORY_LEVEL = 5 };

static void add_bytes(png_structp png, png_bytep bytes, size_t count)
{
    text_add(png_get_io_ptr(png), (const char *)bytes, count);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void set_palette(png_structp png, png_infop info, const IndexedImage *image)
{
    static const png_byte opacities[] = {[CLEAR_INDEX] = 0};
    png_color palette[MOST_COLOURS];
    for (int i = 0; i < image->colour_count; i++) {
        Rgb rgb = image->palette[i];
        palette[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    png_set_PLTE(png, info, palette, image->colour_count);
    png_set_tRNS(png, info, opacities, sizeof opacities, NULL);
}

/* Packs a row where it lies, with `depth` bits for each pixel. */
static void pack_row(uint8_t *row, int width, int depth)
{
    for (int x = 0, to = 0; x < width; to++) {
        int byte = 0;
        for (int shift = CHAR_BIT - depth; shift >= 0 && x < width; shift -= depth)
            byte |= row[x++] << shift;
        row[to] = (uint8_t)byte;
    }
}

/* An enlarged image repeats its rows, and each is packed only once. This spoils the image. */
static void write_rows(png_structp png, const IndexedImage *image, int depth)
{
    size_t width = (size_t)image->width;
    uint8_t *end = image->indexes + width * (size_t)image->height;
    for (uint8_t *row = image->indexes, *next; row < end; row = next) {
        next = row + width;
        while (next < end && memcmp(row, next, width) == 0)
            next += width;
        if (depth < CHAR_BIT)
            pack_row(row, image->width, depth);
        for (const uint8_t *same = row; same < next; same += width)
            png_write_row(png, row);
    }
}

/* libpng's simple interface is not used, as it spends most of its time checking and packing pixels.
 */
static bool write_image(png_structp png, png_infop info, const IndexedImage *image, Text *out)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    int depth = image->colour_count <= 4 ? 2 : image->colour_count <= 16 ? 4 : 8;
    png_set_write_fn(png, out, add_bytes, flush_nothing);
    png_set_check_for_invalid_index(png, 0);
    png_set_compression_level(png, COMPRESSION_LEVEL);
    png_set_compression_mem_level(png, MEMORY_LEVEL);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, depth,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    set_palette(png, info, image);
    png_write_info(png, info);
    write_rows(png, image, depth);
    png_write_end(png, NULL);
    return true;
}

bool png_encode(const Bitmap *bitmap, int zoom, Text *out)
{
    IndexedImage image = {0};
    size_t start = out->length;
    indexed_take(&image, bitmap, bitmap_bounds(bitmap), zoom);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    bool is_written = info && write_image(png, info, &image, out);
    if (!is_written)
        text_cut(out, start);
    png_destroy_write_struct(&png, &info);
    indexed_free(&image);
    return is_written;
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
