/* Encodes sixel. A character stands for a column of six pixels in one colour, so a band of six rows
 * is written once for each colour in it. libsixel would need the picture enlarged first, and is too
 * slow for that at 25 pictures a second: see docs/performance.md. */
#include "export/sixel.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "export/indexed_image.h"
#include "gfx/zoom.h"

#include <stdlib.h>
#include <string.h>

enum { BAND_ROWS = 6, NO_PIXELS = '?', SHORTEST_REPEAT = 4 };

typedef struct {
    IndexedImage image; /* the part of the bitmap that is needed, not enlarged */
    Rect source;        /* where that part lies in the bitmap */
    Rect area;          /* and in the enlarged bitmap */
    int zoom;
    /* For each colour and each column of `image`, a bit for each row of the band that has it. */
    uint8_t *bits;
    int ends[MOST_COLOURS]; /* the column after each colour's last in the band, or 0 */
} Encoder;

static void add_palette(const IndexedImage *image, Text *out)
{
    for (int colour = CLEAR_INDEX + 1; colour < image->colour_count; colour++) {
        text_add_string(out, "#");
        text_add_number(out, colour);
        text_add_string(out, ";2");
        for (int shift = 16; shift >= 0; shift -= 8) {
            Rgb level = image->palette[colour] >> shift & UINT8_MAX;
            text_add_string(out, ";");
            text_add_number(out, (level * 100 + UINT8_MAX / 2) / UINT8_MAX);
        }
    }
}

/* Fills in `bits` and `ends` for the band that begins at row `top` of the area. */
static void sort_band(Encoder *encoder, int top)
{
    int width = encoder->image.width, rows = min_int(BAND_ROWS, encoder->area.height - top);
    for (int row = 0; row < rows;) {
        int enlarged_y = encoder->area.y + top + row, y = unzoomed(enlarged_y, encoder->zoom);
        int same_rows = min_int(zoomed(y + 1, encoder->zoom) - enlarged_y, rows - row);
        uint8_t row_bits = (uint8_t)(((1 << same_rows) - 1) << row), *bits = encoder->bits;
        const uint8_t *colours = &encoder->image.indexes[(y - encoder->source.y) * width];
        for (int x = 0; x < width; x++) {
            int colour = colours[x];
            bits[colour * width + x] |= row_bits;
            encoder->ends[colour] = max_int(encoder->ends[colour], x + 1);
        }
        row += same_rows;
    }
}

static void add_run(Text *out, int bits, int count)
{
    if (count >= SHORTEST_REPEAT) {
        *text_extend(out, 1) = '!';
        text_add_number(out, count);
        count = 1;
    }
    memset(text_extend(out, (size_t)count), NO_PIXELS + bits, (size_t)count);
}

/* Writes one colour of the band, and clears it for the next band. */
static void add_colour(Encoder *encoder, int colour, Text *out)
{
    uint8_t *bits = &encoder->bits[colour * encoder->image.width];
    int end = encoder->ends[colour], written = 0;
    text_add_string(out, "#");
    text_add_number(out, colour);
    for (int x = 0; x < end;) {
        uint8_t run = bits[x];
        while (x < end && bits[x] == run)
            x++;
        int reached = min_int(zoomed(encoder->source.x + x, encoder->zoom) - encoder->area.x,
                              encoder->area.width);
        add_run(out, run, reached - written);
        written = reached;
    }
    memset(bits, 0, (size_t)end);
    encoder->ends[colour] = 0;
}

static void add_bands(Encoder *encoder, Text *out)
{
    for (int top = 0; top < encoder->area.height; top += BAND_ROWS) {
        /* '-' begins the next band, and '$' goes back to the left of this one. */
        const char *separator = top > 0 ? "-" : "";
        sort_band(encoder, top);
        for (int colour = 0; colour < encoder->image.colour_count; colour++) {
            if (encoder->ends[colour] == 0)
                continue;
            text_add_string(out, separator);
            add_colour(encoder, colour, out);
            separator = "$";
        }
    }
}

void sixel_encode(const Bitmap *bitmap, int zoom, Rect area, Text *out)
{
    Rect source = rect_unzoomed(area, zoom);
    Encoder encoder = {.source = source, .area = area, .zoom = zoom};
    Bitmap part = {0};
    bitmap_resize(&part, source.width, source.height);
    bitmap_fill(&part, bitmap_bounds(&part), 0);
    bitmap_paste(&part, bitmap_bounds(&part), bitmap, -source.x, -source.y);
    indexed_take(&encoder.image, &part, bitmap_bounds(&part), ZOOM_STEPS);
    bitmap_free(&part);
    encoder.bits = allocate((size_t)encoder.image.colour_count * (size_t)source.width);

    /* These numbers ask for square pixels, and leave the last band's spare rows as they were. */
    text_printf(out, "\033P9;1q\"1;1;%d;%d", area.width, area.height);
    add_palette(&encoder.image, out);
    add_bands(&encoder, out);
    text_add_string(out, "\033\\");
    free(encoder.bits);
    indexed_free(&encoder.image);
}
