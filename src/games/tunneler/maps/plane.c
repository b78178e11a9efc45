/* Fills, counts, flood-fills and erodes planes, a word at a time. */
#include "games/tunneler/maps/plane.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

Plane plane_create(int width, int height)
{
    Plane plane = {width, height, words_for(width), NULL};
    plane.bits = allocate(plane_length(&plane) * sizeof *plane.bits);
    return plane;
}

uint64_t span_mask(int word, int first, int last)
{
    first = max_int(first - word * WORD_BITS, 0);
    last = min_int(last - word * WORD_BITS, WORD_BITS - 1);
    return first > last ? 0 : UINT64_MAX << first & UINT64_MAX >> (WORD_BITS - 1 - last);
}

void plane_set_span(const Plane *plane, int y, int first, int last, bool value)
{
    first = max_int(first, 0);
    last = min_int(last, plane->width - 1);
    for (int word = first / WORD_BITS; y >= 0 && y < plane->height && word <= last / WORD_BITS;
         word++) {
        uint64_t mask = span_mask(word, first, last);
        plane_row(plane, y)[word] = (plane_row(plane, y)[word] & ~mask) | (value ? mask : 0);
    }
}

void plane_set_disc(const Plane *plane, int x, int y, int radius, bool value)
{
    for (int down = 0, across = radius; down <= radius; down++) {
        while (across * across + down * down > radius * (radius + 1))
            across--;
        plane_set_span(plane, y - down, x - across, x + across, value);
        plane_set_span(plane, y + down, x - across, x + across, value);
    }
}

bool plane_has_square(const Plane *plane, int x, int y, int reach)
{
    if (x < reach || y < reach || x + reach >= plane->width || y + reach >= plane->height)
        return false;
    for (int word = (x - reach) / WORD_BITS; word <= (x + reach) / WORD_BITS; word++) {
        uint64_t mask = span_mask(word, x - reach, x + reach);
        for (int row = y - reach; row <= y + reach; row++)
            if (~plane_row(plane, row)[word] & mask)
                return false;
    }
    return true;
}

size_t plane_count(const Plane *plane)
{
    size_t count = 0;
    for (size_t i = 0; i < plane_length(plane); i++)
        count += (size_t)count_bits(plane->bits[i]);
    return count;
}

/* Spreads seeds along the runs of 1s that they lie in, doubling the stride each time. */
static uint64_t fill_runs(uint64_t seeds, uint64_t runs)
{
    uint64_t up = runs, down = runs;
    for (int stride = 1; stride < WORD_BITS; stride *= 2) {
        seeds |= (up & seeds << stride) | (down & seeds >> stride);
        up &= up << stride;
        down &= down >> stride;
    }
    return seeds;
}

typedef struct {
    const Plane *plane;
    Plane reached;
    struct {
        int word, y;
    } * to_visit;
    size_t count, room;
} Flood;

static void reach(Flood *flood, int word, int y, uint64_t seeds)
{
    if (word < 0 || y < 0 || word >= flood->plane->words || y >= flood->plane->height)
        return;
    uint64_t runs = plane_row(flood->plane, y)[word];
    uint64_t *reached = &plane_row(&flood->reached, y)[word];
    if (!(seeds & runs & ~*reached))
        return;
    *reached |= fill_runs(seeds & runs, runs);
    if (flood->count == flood->room)
        flood->to_visit = grow_array(flood->to_visit, flood->room++, sizeof *flood->to_visit);
    flood->to_visit[flood->count].word = word;
    flood->to_visit[flood->count++].y = y;
}

void plane_keep_region(const Plane *plane, int x, int y)
{
    Flood flood = {.plane = plane, .reached = plane_create(plane->width, plane->height)};
    reach(&flood, x / WORD_BITS, y, UINT64_C(1) << x % WORD_BITS);
    while (flood.count > 0) {
        int word = flood.to_visit[--flood.count].word;
        int row = flood.to_visit[flood.count].y;
        uint64_t bits = plane_row(&flood.reached, row)[word];
        reach(&flood, word - 1, row, bits << (WORD_BITS - 1));
        reach(&flood, word + 1, row, bits >> (WORD_BITS - 1));
        reach(&flood, word, row - 1, bits);
        reach(&flood, word, row + 1, bits);
    }
    memcpy(plane->bits, flood.reached.bits, plane_length(plane) * sizeof *plane->bits);
    free(flood.reached.bits);
    free(flood.to_visit);
}

Plane plane_erode(const Plane *plane, int reach)
{
    Plane result = plane_create(plane->width, plane->height);
    uint64_t *column = allocate((size_t)plane->words * sizeof *column);
    for (int y = reach; y < plane->height - reach; y++) {
        uint64_t *row = plane_row(&result, y);
        for (int word = 0; word < plane->words; word++) {
            row[word] = UINT64_MAX;
            for (int other = y - reach; other <= y + reach; other++)
                row[word] &= plane_row(plane, other)[word];
        }
        for (int step = 0; step < reach; step++) {
            memcpy(column, row, (size_t)plane->words * sizeof *row);
            for (int word = 0; word < plane->words; word++)
                row[word] &= lefts_of(column, word) & rights_of(column, word, plane->words);
        }
    }
    free(column);
    return result;
}
