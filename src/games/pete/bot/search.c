/* Tries one tour after another, until a beam search along one of them clears the mine. */
#include "games/pete/bot/search.h"

#include "base/memory.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>

enum {
    MAX_STEPS = 30000, /* the limit on the steps of all tours together */
    PLAIN_TOURS = 12,  /* later tours weigh the water at random, and some take a detour */
};

struct Search {
    Pete *start;
    Beam *beam;
    Rng rng;
    int steps, tours;
    bool done;
};

/* Starts again from the first state, with a new tour. */
static void restart(Search *search)
{
    BeamGoal goal = {.mark_cost = USUAL_MARK_COST};
    bool with_detour = ++search->tours > PLAIN_TOURS && search->tours % 3 == 0;
    tour_plan(&goal.tour, search->start, with_detour, &search->rng);
    if (search->tours > PLAIN_TOURS)
        goal.mark_cost = rng_below(&search->rng, 8 * USUAL_MARK_COST);
    beam_start(search->beam, search->start, &goal);
}

Search *search_create(const Pete *start)
{
    Search *search = allocate(sizeof *search);
    search->start = pete_copy(start);
    search->beam = beam_create(start, WIDEST_BEAM);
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
    if (status == BEAM_STUCK)
        restart(search);
    search->done = status == BEAM_CLEARED || ++search->steps == MAX_STEPS;
    return search->done;
}

const Route *search_route(const Search *search)
{
    return beam_route(search->beam);
}
