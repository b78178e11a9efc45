/* Tries one tour after another, until a beam search along one of them clears the mine. */
#include "games/pete/bot/search.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/pete/bot/tour_changes.h"
#include "games/pete/rules/rules.h"

#include <limits.h>
#include <stdlib.h>

enum {
    /* The search gives up at either limit. The first takes about a second. */
    MAX_MOVES_TRIED = 3000000,
    MAX_TOURS = 1000,
    PLAIN_TOURS = 12,          /* later tours weigh the water at random, and some take a detour */
    HARD_MINE_MOVES = 1000000, /* after these, the searches are quick ones */
    NARROW_BEAM = 10,
    MARK_COSTS = 8 * USUAL_MARK_COST,
    LONGEST_REVERSAL = 6,
    CHANGES_TRIED = 20,
    CELLS_ALLOWED = 10, /* that one change may add to a tour */
};

struct Search {
    Pete *start;
    Beam *beam;
    Rng rng;
    BeamGoal goal, best_goal; /* the present one, and the one whose search got furthest */
    int best_to_go;
    int tours;
    bool done;
};

static void choose_new_goal(Search *search)
{
    bool is_plain = search->tours <= PLAIN_TOURS;
    tour_plan(&search->goal.tour, search->start, !is_plain && search->tours % 3 == 0, &search->rng);
    search->goal.mark_cost = is_plain ? USUAL_MARK_COST : rng_below(&search->rng, MARK_COSTS);
}

/* Makes one small change: to the weight of the water, or to the order of a few stops. */
static void vary_goal(BeamGoal *goal, const Pete *start, Rng *rng)
{
    Tour *tour = &goal->tour;
    int first = rng_below(rng, tour->count), last = first + 1 + rng_below(rng, LONGEST_REVERSAL);
    switch (rng_below(rng, 3)) {
    case 0:
        goal->mark_cost = rng_below(rng, MARK_COSTS);
        break;
    case 1:
        tour_reverse(tour->stops, first, min_int(last, tour->count - 1));
        break;
    default:
        tour_vary(tour, start, CHANGES_TRIED, CELLS_ALLOWED, rng);
    }
}

/* In a hard mine, one goal in four is new, and the rest are variations on the best so far. Some
 * mines need a wide beam, and others need the many tries that a narrow one has time for. */
static void choose_goal_for_hard_mine(Search *search)
{
    BeamGoal *goal = &search->goal;
    Rng *rng = &search->rng;
    if (search->tours % 4 == 0) {
        tour_plan(&goal->tour, search->start, rng_below(rng, 3) == 0, rng);
        goal->mark_cost = rng_below(rng, MARK_COSTS);
    } else {
        *goal = search->best_goal;
        vary_goal(goal, search->start, rng);
    }
    goal->quick_width = rng_below(rng, 4) == 0 ? WIDEST_BEAM : NARROW_BEAM;
}

/* The best goal counts for less after each failure, so that one that leads nowhere is replaced. */
static void note_failure(Search *search)
{
    int to_go = beam_least_to_go(search->beam);
    if (to_go <= search->best_to_go) {
        search->best_goal = search->goal;
        search->best_to_go = to_go;
    } else {
        search->best_to_go++;
    }
}

/* Starts again from the first state, with another goal. */
static void restart(Search *search)
{
    search->tours++;
    if (beam_moves_tried(search->beam) < HARD_MINE_MOVES)
        choose_new_goal(search);
    else
        choose_goal_for_hard_mine(search);
    beam_start(search->beam, search->start, &search->goal);
}

Search *search_create(const Pete *start)
{
    Search *search = allocate(sizeof *search);
    search->start = pete_copy(start);
    search->beam = beam_create(start, WIDEST_BEAM);
    search->best_to_go = INT_MAX;
    restart(search);
    return search;
}

Search *search_copy(const Search *search)
{
    Search *copy = copy_of_memory(search, sizeof *search);
    copy->start = pete_copy(search->start);
    copy->beam = beam_copy(search->beam);
    return copy;
}

void search_destroy(Search *search)
{
    if (!search)
        return;
    beam_destroy(search->beam);
    free(search->start);
    free(search);
}

bool search_step(Search *search)
{
    if (search->done)
        return true;
    BeamStatus status = beam_step(search->beam, &search->rng);
    if (status == BEAM_STUCK) {
        note_failure(search);
        restart(search);
    }
    search->done = status == BEAM_CLEARED || search->tours > MAX_TOURS ||
                   beam_moves_tried(search->beam) >= MAX_MOVES_TRIED;
    return search->done;
}

const Route *search_route(const Search *search)
{
    return beam_route(search->beam);
}
