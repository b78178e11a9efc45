/* Reads a player's map and spreads the bases over it. No random numbers are used, so a map that is
 * accepted for one seed is accepted for all. */
#include "games/tunneler/maps/own_map.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { SITE_SPACING = 8, MOST_REGIONS = 32 };

static bool read_row(const char **text, const Plane *open, int *y, Problem *problem)
{
    int x = 0, rows = 1;
    for (bool dirt = false; *(*text += strspn(*text, " ")) && **text != '/';) {
        size_t digits = strspn(*text, "0123456789");
        int number = digits > 0 && digits < 6 ? (int)strtol(*text, NULL, 10) : -1;
        *text += digits;
        if (number > 0 && x == 0 && !dirt && (**text == 'x' || **text == 'X')) {
            rows = number;
            ++*text;
            continue;
        }
        if (number < 0 || x + number > open->width || *y + rows > open->height)
            return problem_set(problem, "ground: row %d is not runs that fit the size, %dx%d",
                               *y + 1, open->width, open->height);
        for (int row = *y; dirt && number > 0 && row < *y + rows; row++)
            plane_set_span(open, row, x, x + number - 1, true);
        x += number;
        dirt = !dirt;
    }
    *text += **text == '/';
    *y += rows;
    return x == open->width ||
           problem_set(problem, "ground: row %d is %d wide, and the size says %d", *y, x,
                       open->width);
}

/* Moves the sites that a tank can drive to from the first to the front, and counts them. */
static size_t gather_region(const Plane *drivable, Point *sites, size_t count)
{
    Plane region = plane_create(drivable->width, drivable->height);
    size_t joined = 0;
    memcpy(region.bits, drivable->bits, plane_length(drivable) * sizeof *region.bits);
    plane_keep_region(&region, sites->x, sites->y);
    for (size_t i = 0; i < count; i++)
        if (plane_at(&region, sites[i].x, sites[i].y)) {
            Point site = sites[i];
            sites[i] = sites[joined];
            sites[joined++] = site;
        }
    free(region.bits);
    return joined;
}

/* Places each base as far from the others as the limit allows, so that none has a much nearer
 * neighbour than the rest. Returns how many fitted. The first choice only finds an end of the map
 * to begin at. */
static int spread(const Point *sites, size_t site_count, Point *bases, int count)
{
    bases[0] = sites[site_count / 2];
    for (int placed = 0; placed < count; placed++) {
        int best = -1;
        Point chosen = bases[0];
        for (size_t i = 0; i < site_count; i++) {
            int nearest = distance_squared(sites[i], bases[0]);
            for (int other = 1; other < placed; other++)
                nearest = min_int(nearest, distance_squared(sites[i], bases[other]));
            if (nearest > best && nearest <= FARTHEST_APART * FARTHEST_APART * 2 / 3) {
                best = nearest;
                chosen = sites[i];
            }
        }
        if (placed > 0 && best < LEAST_APART * LEAST_APART)
            return placed;
        bases[placed] = chosen;
    }
    return count;
}

static int place_bases(const Plane *open, Point *bases, int count)
{
    Point *sites = NULL;
    size_t site_count = 0;
    for (int16_t y = 4 * SITE_SPACING; y < (int16_t)(open->height - 4 * SITE_SPACING);
         y += SITE_SPACING)
        for (int16_t x = 4 * SITE_SPACING; x < (int16_t)(open->width - 4 * SITE_SPACING);
             x += SITE_SPACING)
            if (plane_has_square(open, x, y, BASE_ROOM)) {
                sites = grow_array(sites, site_count, sizeof *sites);
                sites[site_count++] = (Point){x, y};
            }
    Plane drivable = plane_erode(open, TANK_REACH);
    size_t best_at = 0, best_count = 0;
    for (size_t at = 0, regions = 0; site_count - at > best_count && regions < MOST_REGIONS;
         regions++) {
        size_t joined = gather_region(&drivable, sites + at, site_count - at);
        best_at = joined > best_count ? at : best_at;
        best_count = joined > best_count ? joined : best_count;
        at += joined;
    }
    int placed = best_count ? spread(sites + best_at, best_count, bases, count) : 0;
    free(drivable.bits);
    free(sites);
    return placed;
}

bool read_own_map(const char *ground, const Plane *open, Point *bases, int count, Problem *problem)
{
    int y = 0;
    while (*ground)
        if (!read_row(&ground, open, &y, problem))
            return false;
    if (y != open->height)
        return problem_set(problem, "ground: there are %d rows, and the size says %d", y,
                           open->height);
    int placed = place_bases(open, bases, count);
    if (placed < count)
        return problem_set(
            problem,
            "the map has room for %d of the %d bases: each needs a clear square of %d pixels, "
            "%d from the others, and a way to them %d wide (black is rock)",
            placed, count, 2 * BASE_ROOM + 1, LEAST_APART, 2 * TANK_REACH + 1);
    map_open_yards(open, bases, count);
    return true;
}
