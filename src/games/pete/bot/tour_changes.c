/* Changes the order of a tour, and the cells from which it takes the goodies. Distances ignore
 * whatever is in the way, so only a search can tell whether a changed tour is really faster. */
#include "games/pete/bot/tour_changes.h"

#include "base/numbers.h"

#include <limits.h>

enum { MOST_SIDES = 8, LONGEST_STRETCH = 3 };

/* The cells from which Pete can take one goodie. */
typedef struct {
    int count;
    Place cells[MOST_SIDES];
    int to_go[MOST_SIDES]; /* the length of the shortest way from each to the end of the tour */
} Sides;

static void add_side(Sides *sides, int column, int row)
{
    Place cell = {(int8_t)column, (int8_t)row};
    if (is_in_reach(cell))
        sides->cells[sides->count++] = cell;
}

static Sides sides_of(Goodie goodie)
{
    Rect area = goodie_area(goodie);
    Sides sides = {0};
    for (int column = area.x; column < area.x + area.width; column++) {
        add_side(&sides, column, area.y - 1);
        add_side(&sides, column, area.y + area.height);
    }
    for (int row = area.y; row < area.y + area.height; row++) {
        add_side(&sides, area.x - 1, row);
        add_side(&sides, area.x + area.width, row);
    }
    return sides;
}

/* Returns the length of the shortest way from a cell through one of the sides, and that side. */
static int shortest_through(const Sides *sides, Place from, Place *side)
{
    int least = INT_MAX;
    for (int i = 0; i < sides->count; i++) {
        int length = cells_between(from, sides->cells[i]) + sides->to_go[i];
        if (length < least) {
            least = length;
            *side = sides->cells[i];
        }
    }
    return least;
}

void tour_tighten(Tour *tour, const Pete *game)
{
    Sides sides[MAX_PLACES + 1];
    Place unused;
    sides[tour->count] = (Sides){.count = 1, .cells = {WAY_OUT}};
    for (int stop = tour->count - 1; stop >= 0; stop--) {
        sides[stop] = sides_of(game->goodies[tour->stops[stop].goodie]);
        for (int i = 0; i < sides[stop].count; i++)
            sides[stop].to_go[i] =
                shortest_through(&sides[stop + 1], sides[stop].cells[i], &unused);
    }
    Place from = game->mine.pete.cell;
    for (int stop = 0; stop < tour->count; stop++) {
        shortest_through(&sides[stop], from, &tour->stops[stop].cell);
        from = tour->stops[stop].cell;
    }
}

static Place cell_of(const Tour *tour, const Pete *game, int stop)
{
    if (stop < 0)
        return game->mine.pete.cell;
    return stop < tour->count ? tour->stops[stop].cell : WAY_OUT;
}

static int gap(const Tour *tour, const Pete *game, int from, int to)
{
    return cells_between(cell_of(tour, game, from), cell_of(tour, game, to));
}

static void try_reversing(Tour *tour, const Pete *game, int first, int last, int allowance)
{
    int before = gap(tour, game, first - 1, first) + gap(tour, game, last, last + 1);
    int after = gap(tour, game, first - 1, last) + gap(tour, game, first, last + 1);
    if (after <= before + allowance)
        tour_reverse(tour->stops, first, last);
}

/* Tries the stops from `middle` to `last` ahead of those from `first` to just before `middle`. */
static void try_exchanging(Tour *tour, const Pete *game, int first, int middle, int last,
                           int allowance)
{
    int before = gap(tour, game, first - 1, first) + gap(tour, game, middle - 1, middle) +
                 gap(tour, game, last, last + 1);
    int after = gap(tour, game, first - 1, middle) + gap(tour, game, last, first) +
                gap(tour, game, middle - 1, last + 1);
    if (after > before + allowance)
        return;
    tour_reverse(tour->stops, first, middle - 1);
    tour_reverse(tour->stops, middle, last);
    tour_reverse(tour->stops, first, last);
}

void tour_vary(Tour *tour, const Pete *game, int tries, int allowance, Rng *rng)
{
    for (int i = 0; i < tries && tour->count > 1; i++) {
        int first = rng_below(rng, tour->count - 1);
        int last = first + 1 + rng_below(rng, tour->count - 1 - first);
        int stretch = 1 + rng_below(rng, min_int(LONGEST_STRETCH, last - first));
        switch (rng_below(rng, 3)) {
        case 0:
            try_reversing(tour, game, first, last, allowance);
            break;
        case 1:
            try_exchanging(tour, game, first, first + stretch, last, allowance);
            break;
        default:
            try_exchanging(tour, game, first, last + 1 - stretch, last, allowance);
        }
    }
}
