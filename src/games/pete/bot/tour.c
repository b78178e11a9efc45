/* Chooses a short order in which to collect the goodies. */
#include "games/pete/bot/tour.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    WORTH_OF_A_GOODIE = 4, /* in cells, so that taking one is always progress */
    LOWEST_CROSSING = 12,
    HIGHEST_START = 15,
};

static const Place way_out = {SHAFT, TOP_ROW};

static int cells_between(Place a, Place b)
{
    return abs(a.column - b.column) + abs(a.row - b.row);
}

/* The part of a tour that is on one side of the shaft. */
typedef struct {
    const Pete *game;
    uint16_t *order;
    int count;
    Place from, to;
} Leg;

static Place stop_of(const Leg *leg, int index)
{
    return index < 0             ? leg->from
           : index >= leg->count ? leg->to
                                 : leg->game->goodies[leg->order[index]].cell;
}

/* The small second term makes the cost more like straight-line distance. It breaks the many ties in
 * favour of tours that do not cross themselves. */
static int cost_between(const Leg *leg, int from, int to)
{
    Place a = stop_of(leg, from), b = stop_of(leg, to);
    return 4 * cells_between(a, b) + max_int(abs(a.column - b.column), abs(a.row - b.row));
}

static void reverse(uint16_t *order, int first, int last)
{
    for (; first < last; first++, last--) {
        uint16_t kept = order[first];
        order[first] = order[last];
        order[last] = kept;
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
                    reverse(leg->order, first, last);
                    improved = true;
                }
    }
}

static void plan_side(Tour *tour, Leg leg, bool right_side, Rng *rng)
{
    leg.order = tour->order + tour->count;
    for (int i = 0; i < leg.game->goodie_count; i++) {
        const Goodie *goodie = &leg.game->goodies[i];
        if (goodie->collected || (goodie->cell.column > SHAFT) != right_side)
            continue;
        int place = rng_below(rng, leg.count + 1);
        leg.order[leg.count++] = leg.order[place];
        leg.order[place] = (uint16_t)i;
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
    plan_side(tour, (Leg){.game = game, .from = second_start, .to = way_out}, !right_first, rng);
    if (with_detour && tour->count > 1) {
        int a = rng_below(rng, tour->count), b = rng_below(rng, tour->count);
        reverse(tour->order, min_int(a, b), max_int(a, b));
    }
}

TourLeft tour_left(const Tour *tour, const Pete *game)
{
    TourLeft left = {-1, 0};
    Place after = way_out;
    for (int i = tour->count - 1; i >= 0; i--) {
        const Goodie *goodie = &game->goodies[tour->order[i]];
        if (goodie->collected)
            continue;
        left = (TourLeft){tour->order[i],
                          left.beyond + cells_between(goodie->cell, after) + WORTH_OF_A_GOODIE};
        after = goodie->cell;
    }
    return left;
}

int tour_cells_to_go(TourLeft left, const Pete *game)
{
    return left.beyond + cells_between(game->mine.pete.cell,
                                       left.next < 0 ? way_out : game->goodies[left.next].cell);
}
