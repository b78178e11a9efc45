/* Chooses a short order in which to collect the goodies. */
#include "games/pete/bot/tour.h"

#include "base/numbers.h"

enum { LOWEST_CROSSING = 12, HIGHEST_START = 15 };

/* The part of a tour that is on one side of the shaft. */
typedef struct {
    const Pete *game;
    TourStop *stops;
    int count;
    Place from, to;
} Leg;

static Place stop_of(const Leg *leg, int index)
{
    return index < 0 ? leg->from : index >= leg->count ? leg->to : leg->stops[index].cell;
}

/* The small second term makes the cost more like straight-line distance. It breaks the many ties in
 * favour of tours that do not cross themselves. */
static int cost_between(const Leg *leg, int from, int to)
{
    Place a = stop_of(leg, from), b = stop_of(leg, to);
    return 4 * cells_between(a, b) + max_int(abs(a.column - b.column), abs(a.row - b.row));
}

void tour_reverse(TourStop *stops, int first, int last)
{
    for (; first < last; first++, last--) {
        TourStop kept = stops[first];
        stops[first] = stops[last];
        stops[last] = kept;
    }
}

/* 2-opt: reverses stretches for as long as that shortens the leg. */
static void shorten(const Leg *leg)
{
    for (bool improved = true; improved;) {
        improved = false;
        for (int first = 0; first < leg->count; first++)
            for (int last = first + 1; last < leg->count; last++)
                if (cost_between(leg, first - 1, last) + cost_between(leg, first, last + 1) <
                    cost_between(leg, first - 1, first) + cost_between(leg, last, last + 1)) {
                    tour_reverse(leg->stops, first, last);
                    improved = true;
                }
    }
}

static void plan_side(Tour *tour, Leg leg, bool right_side, Rng *rng)
{
    leg.stops = tour->stops + tour->count;
    for (int i = 0; i < leg.game->goodie_count; i++) {
        const Goodie *goodie = &leg.game->goodies[i];
        if (goodie->collected || (goodie->cell.column > SHAFT) != right_side)
            continue;
        int place = rng_below(rng, leg.count + 1);
        leg.stops[leg.count++] = leg.stops[place];
        leg.stops[place] = (TourStop){(uint16_t)i, goodie->cell};
    }
    shorten(&leg);
    tour->count += leg.count;
}

/* The tour starts deep, to give the water low tunnels to fill, and crosses the shaft above the
 * water. A detour reverses one stretch, which makes the tunnels longer so that they hold more
 * water. */
void tour_plan(Tour *tour, const Pete *game, bool with_detour, Rng *rng)
{
    bool right_first = rng_below(rng, 2);
    Place start = {SHAFT,
                   (int8_t)(HIGHEST_START + rng_below(rng, 2 * (BOTTOM_ROW - HIGHEST_START)))};
    Place crossing = {SHAFT, (int8_t)(TOP_ROW + rng_below(rng, LOWEST_CROSSING - TOP_ROW))};
    Place second_start = {SHAFT, (int8_t)(crossing.row + rng_below(rng, BOTTOM_ROW))};
    tour->count = 0;
    plan_side(tour, (Leg){.game = game, .from = start, .to = crossing}, right_first, rng);
    plan_side(tour, (Leg){.game = game, .from = second_start, .to = WAY_OUT}, !right_first, rng);
    if (with_detour && tour->count > 1) {
        int a = rng_below(rng, tour->count), b = rng_below(rng, tour->count);
        tour_reverse(tour->stops, min_int(a, b), max_int(a, b));
    }
}

TourLeft tour_left(const Tour *tour, const Pete *game)
{
    TourLeft left = {.next = WAY_OUT};
    for (int i = tour->count - 1; i >= 0; i--) {
        TourStop stop = tour->stops[i];
        if (game->goodies[stop.goodie].collected)
            continue;
        left.beyond += cells_between(stop.cell, left.next);
        left.next = stop.cell;
        left.goodies++;
    }
    return left;
}
