/* Chooses the sites of the bases on a generated map. */
#include "base/numbers.h"
#include "games/tunneler/tunneler.h"

#include <stdlib.h>

enum {
    MARGIN = 72,      /* from a centre to the map's edge */
    BEST_APART = 320, /* far enough to need a search, near enough for one tank of energy */
    YARD = 27,        /* a site is opened this far, for a tank to drive round the base */
    YARD_RADIUS = 35,
    TRIES = 4000,
};

static int sites_along(int length)
{
    return (length - 2 * MARGIN) / LEAST_APART + 1;
}

int map_room_for_bases(int width, int height)
{
    return sites_along(width) * sites_along(height);
}

static int16_t draw_along(Rng *rng, int length, int near, int reach)
{
    int least = max_int(MARGIN, near - reach), most = min_int(length - MARGIN, near + reach);
    return (int16_t)((least + rng_below(rng, most - least + 1)) / BASE_GRID * BASE_GRID);
}

/* Each base is near the one before, so that tanks can meet on the largest map. The distance asked
 * for shrinks as tries fail. */
static bool find_site(const Plane *open, const Plane *drivable, Point *bases, int index, Rng *rng)
{
    Point near = index > 0 ? bases[index - 1] : (Point){0, 0};
    for (int tries = 0; tries < TRIES; tries++) {
        int apart = max_int(LEAST_APART, BEST_APART - tries * BEST_APART / TRIES);
        int reach = index > 0 ? FARTHEST_APART : LARGEST_WIDTH;
        Point site;
        site.x = draw_along(rng, open->width, near.x, reach);
        site.y = draw_along(rng, open->height, near.y, reach);
        bool good = distance_squared(site, near) <= reach * reach * (index > 0 ? 1 : 2);
        for (int other = 0; other < index; other++)
            good &= distance_squared(site, bases[other]) >= apart * apart;
        if (good && plane_at(drivable, site.x, site.y) &&
            plane_has_square(open, site.x, site.y, BASE_ROOM)) {
            bases[index] = site;
            return true;
        }
    }
    return false;
}

/* On a crowded map the bases stand in rows, with a road from each to the next. */
static void place_in_rows(const Plane *open, Point *bases, int count)
{
    int columns = sites_along(open->width);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        int column = row % 2 ? columns - 1 - i % columns : i % columns;
        bases[i] = (Point){(int16_t)(MARGIN + column * LEAST_APART),
                           (int16_t)(MARGIN + row * LEAST_APART)};
        for (Point at = bases[i > 0 ? i - 1 : 0]; at.x != bases[i].x || at.y != bases[i].y;) {
            at.x = (int16_t)(at.x + sign_of(bases[i].x - at.x));
            at.y = (int16_t)(at.y + sign_of(bases[i].y - at.y));
            plane_set_disc(open, at.x, at.y, 3 * TANK_REACH, true);
        }
    }
}

static void open_yard(const Plane *open, Point centre)
{
    for (int down = -YARD; down <= YARD; down++) {
        int across = YARD;
        while (across * across + down * down > YARD_RADIUS * YARD_RADIUS)
            across--;
        plane_set_span(open, centre.y + down, centre.x - across, centre.x + across, true);
    }
}

void map_open_yards(const Plane *open, const Point *bases, int count)
{
    for (int i = 0; i < count; i++)
        open_yard(open, bases[i]);
    plane_keep_region(open, bases[0].x, bases[0].y);
}

void map_place_bases(const Plane *open, Point inside, Point *bases, int count, Rng *rng)
{
    Plane drivable = plane_erode(open, TANK_REACH);
    plane_keep_region(&drivable, inside.x, inside.y);
    int placed = 0;
    while (placed < count && find_site(open, &drivable, bases, placed, rng))
        placed++;
    free(drivable.bits);
    if (placed < count)
        place_in_rows(open, bases, count);
    map_open_yards(open, bases, count);
}
