/* A map of one bit a pixel, 64 pixels to a word, with the leftmost in the lowest bit. */
#ifndef PROSPECTOR_GAMES_TUNNELER_MAPS_PLANE_H
#define PROSPECTOR_GAMES_TUNNELER_MAPS_PLANE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WORD_BITS = 64 };

/* The struct does not own its bits. Bits past the width are 0. */
typedef struct {
    int width, height, words; /* words to a row */
    uint64_t *bits;
} Plane;

static inline int words_for(int width)
{
    return (width + WORD_BITS - 1) / WORD_BITS;
}

static inline size_t plane_length(const Plane *plane)
{
    return (size_t)plane->words * (size_t)plane->height;
}

static inline uint64_t *plane_row(const Plane *plane, int y)
{
    return plane->bits + (size_t)y * (size_t)plane->words;
}

/* Off the map, a pixel is 0. */
static inline bool plane_at(const Plane *plane, int x, int y)
{
    return x >= 0 && y >= 0 && x < plane->width && y < plane->height &&
           plane_row(plane, y)[x / WORD_BITS] >> x % WORD_BITS & 1;
}

/* These return a word of a row with each pixel replaced by its left or right neighbour. */
static inline uint64_t lefts_of(const uint64_t *row, int word)
{
    return row[word] << 1 | (word > 0 ? row[word - 1] >> (WORD_BITS - 1) : 0);
}

static inline uint64_t rights_of(const uint64_t *row, int word, int words)
{
    return row[word] >> 1 | (word + 1 < words ? row[word + 1] << (WORD_BITS - 1) : 0);
}

/* Returns a plane of 0s. The caller frees its bits. */
Plane plane_create(int width, int height);

/* The bits of a word that are in the columns from `first` to `last`. */
uint64_t span_mask(int word, int first, int last);

/* These clip to the map. */
void plane_set_span(const Plane *plane, int y, int first, int last, bool value);
void plane_set_disc(const Plane *plane, int x, int y, int radius, bool value);

/* Returns whether every pixel within `reach` of the centre, across and down, is 1. */
bool plane_has_square(const Plane *plane, int x, int y, int reach);
size_t plane_count(const Plane *plane);

/* Clears every pixel that is not connected to this one. Diagonals do not connect. */
void plane_keep_region(const Plane *plane, int x, int y);

/* Returns a plane of the centres at which plane_has_square holds. The caller frees its bits. */
Plane plane_erode(const Plane *plane, int reach);

#endif
