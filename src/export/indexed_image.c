/* Gives each colour an index when it is first met. */
#include "export/indexed_image.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* `guesses` remembers an index for each hash of a colour. */
static uint8_t index_of(IndexedImage *indexed, uint8_t *guesses, Rgb colour)
{
    uint8_t *guess = &guesses[colour * UINT32_C(0x9e3779b1) >> 24];
    if (indexed->palette[*guess] == colour)
        return *guess;
    int index = 0;
    while (index < indexed->colour_count && indexed->palette[index] != colour)
        index++;
    if (index == MOST_COLOURS)
        return MOST_COLOURS - 1;
    if (index == indexed->colour_count)
        indexed->palette[indexed->colour_count++] = colour;
    return *guess = (uint8_t)index;
}

/* Most pixels have the colour of the one before, which saves looking it up. */
static void index_row(IndexedImage *indexed, uint8_t *guesses, const Rgb *from, int count,
                      uint8_t *to)
{
    for (int x = 0; x < count;) {
        Rgb colour = from[x];
        uint8_t index = index_of(indexed, guesses, colour);
        do
            to[x++] = index;
        while (x < count && from[x] == colour);
    }
}

/* Enlarges a row where it lies, working from the right so that nothing is overwritten too soon. */
static void enlarge_row(uint8_t *row, int width, int enlarged_width, int zoom)
{
    int end = enlarged_width;
    for (int x = width - 1; x >= 0; x--) {
        uint8_t index = row[x];
        for (int start = zoomed(x, zoom); end > start;)
            row[--end] = index;
    }
}

void indexed_take(IndexedImage *indexed, const Bitmap *bitmap, Rect area, int zoom)
{
    uint8_t guesses[UINT8_MAX + 1] = {0};
    int width = (area.width * zoom + ZOOM_STEPS - 1) / ZOOM_STEPS;
    int height = (area.height * zoom + ZOOM_STEPS - 1) / ZOOM_STEPS;
    uint8_t *row = reallocate(indexed->indexes, (size_t)width * (size_t)height);
    *indexed = (IndexedImage){width, height, 1, {[CLEAR_INDEX] = CLEAR_PIXEL}, row};
    for (int y = 0; y < area.height; y++) {
        index_row(indexed, guesses, &bitmap->pixels[(area.y + y) * bitmap->width + area.x],
                  area.width, row);
        if (zoom > ZOOM_STEPS)
            enlarge_row(row, area.width, width, zoom);
        int rows = (y + 1 < area.height ? zoomed(y + 1, zoom) : height) - zoomed(y, zoom);
        for (; rows > 1; rows--, row += width)
            memcpy(row + width, row, (size_t)width);
        row += width;
    }
}

void indexed_free(IndexedImage *indexed)
{
    free(indexed->indexes);
    indexed->indexes = NULL;
}
