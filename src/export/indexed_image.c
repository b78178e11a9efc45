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

void indexed_take(IndexedImage *indexed, const Bitmap *bitmap, Rect area, int scale)
{
    uint8_t guesses[UINT8_MAX + 1] = {0};
    size_t width = (size_t)area.width * (size_t)scale;
    *indexed =
        (IndexedImage){(int)width,
                       area.height * scale,
                       1,
                       {[CLEAR_INDEX] = CLEAR_PIXEL},
                       reallocate(indexed->indexes, width * (size_t)area.height * (size_t)scale)};
    uint8_t *to = indexed->indexes;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint8_t index = index_of(indexed, guesses, bitmap->pixels[y * bitmap->width + x]);
            for (int i = 0; i < scale; i++)
                *to++ = index;
        }
        for (int i = 1; i < scale; i++, to += width)
            memcpy(to, to - width, width);
    }
}

void indexed_free(IndexedImage *indexed)
{
    free(indexed->indexes);
    indexed->indexes = NULL;
}
