/* Improves a route by trial. Each trial keeps the beginning of the present route, changes the tour
 * for the rest, and searches along that with a narrow beam. */
#include "games/pete/bot/improve.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "games/pete/bot/tour_changes.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOVES_A_UNIT = 40000, /* a unit of effort is the work of trying this many moves */
    MOVES_A_TOUR = 400,   /* choosing a tour counts as trying this many */
    TRIAL_WIDTH = 12,
    FIRST_SLACK_PERCENT = 4,
    NEW_TOUR_ONE_IN = 3,
    FROM_THE_START_ONE_IN = 4,
    MOST_ALLOWANCE = 12,  /* in cells, for a change that makes a tour longer */
    LOOSE_TRIES_BITS = 9, /* the number of such changes to try is a power of two, below this one */
    STRICT_TRIES_BITS = 12, /* and likewise for changes that must not make it longer */
    NOT_CLEARED = 1000000,  /* the time of a route that does not clear the mine */
};

/* Times are on the mine's clock. */
typedef struct {
    const Pete *start;
    Route route; /* the one that trials change, which may be a little slower than the best */
    int time;
    Tour tour; /* the order in which that route takes the goodies */
    Beam *beam;
    Rng rng;
} Improver;

static void play_moves(Pete *game, const Move *moves, int count)
{
    for (int i = 0; i < count; i++)
        for (int frame = 0; frame < moves[i].frames; frame++)
            pete_frame(game, moves[i].held);
}

/* Plays the present route, to learn its time and its tour. */
static void study_route(Improver *improver)
{
    Pete *game = pete_copy(improver->start);
    Tour *tour = &improver->tour;
    bool is_listed[MAX_PLACES] = {0};
    tour->count = 0;
    for (int move = 0; move < improver->route.count; move++) {
        play_moves(game, &improver->route.moves[move], 1);
        for (uint16_t i = 0; i < game->goodie_count; i++)
            if (game->goodies[i].collected && !is_listed[i]) {
                is_listed[i] = true;
                tour->stops[tour->count++] = (TourStop){i, game->mine.pete.cell};
            }
    }
    improver->time = game->phase == PHASE_LEVEL_END ? (int)game->mine.clock : NOT_CLEARED;
    free(game);
}

static void copy_stops_left(Tour *to, const Tour *from, const Pete *game)
{
    to->count = 0;
    for (int i = 0; i < from->count; i++)
        if (!game->goodies[from->stops[i].goodie].collected)
            to->stops[to->count++] = from->stops[i];
}

/* The shortest tour often floods the mine, so the amount of shortening is random too. */
static void choose_tour(Improver *improver, const Pete *game, Tour *tour)
{
    Rng *rng = &improver->rng;
    if (improver->time == NOT_CLEARED || rng_below(rng, NEW_TOUR_ONE_IN) == 0)
        tour_plan(tour, game, false, rng);
    else
        copy_stops_left(tour, &improver->tour, game);
    int allowance = rng_below(rng, MOST_ALLOWANCE);
    tour_tighten(tour, game);
    tour_vary(tour, game, 1 << rng_below(rng, LOOSE_TRIES_BITS), allowance, rng);
    tour_vary(tour, game, 1 << rng_below(rng, STRICT_TRIES_BITS), 0, rng);
    tour_tighten(tour, game);
}

/* Most trials keep only a few moves, since they have the most to gain. */
static int choose_moves_to_keep(Improver *improver)
{
    Rng *rng = &improver->rng;
    if (rng_below(rng, FROM_THE_START_ONE_IN) == 0)
        return 0;
    return rng_below(rng, 1 + rng_below(rng, improver->route.count));
}

static int frames_in(const Route *route)
{
    int frames = 0;
    for (int i = 0; i < route->count; i++)
        frames += route->moves[i].frames;
    return frames;
}

/* Changes the present route, if the trial clears the mine by the deadline. */
static void run_trial(Improver *improver, int deadline)
{
    Pete *game = pete_copy(improver->start);
    int kept = choose_moves_to_keep(improver);
    play_moves(game, improver->route.moves, kept);

    BeamGoal goal = {.mark_cost = rng_below(&improver->rng, 2 * USUAL_MARK_COST),
                     .deadline = deadline,
                     .holds_two_ways = true};
    choose_tour(improver, game, &goal.tour);
    BeamStatus status = beam_search(improver->beam, game, &goal, &improver->rng);
    const Route *rest = beam_route(improver->beam);
    if (status == BEAM_CLEARED && (int)game->mine.clock + frames_in(rest) <= deadline &&
        kept + rest->count <= MOST_MOVES) {
        memcpy(&improver->route.moves[kept], rest->moves, (size_t)rest->count * sizeof(Move));
        improver->route.count = kept + rest->count;
        study_route(improver);
    }
    free(game);
}

/* A slower route may lead to a faster one, so a trial has some slack. That shrinks to nothing as
 * the effort is spent. */
static int choose_deadline(Improver *improver, int best_time, int percent_left)
{
    int slack = best_time * FIRST_SLACK_PERCENT / 100 * percent_left / 100;
    int loosened =
        min_int(improver->time + rng_below(&improver->rng, slack + 1), best_time + slack);
    return max_int(improver->time, loosened);
}

void improve_route(Route *route, const Pete *start, uint64_t effort,
                   const ProgressCallback *on_progress)
{
    Improver *improver = allocate(sizeof *improver);
    improver->start = start;
    improver->route = *route;
    improver->beam = beam_create(start, TRIAL_WIDTH);
    study_route(improver);
    int best_time = improver->time;
    uint64_t budget = effort * MOVES_A_UNIT, spent = 0;
    for (uint64_t trials = 1; spent < budget && progress_report(on_progress, spent, budget);
         trials++) {
        run_trial(improver,
                  choose_deadline(improver, best_time, 100 - (int)(100 * spent / budget)));
        if (improver->time < best_time) {
            best_time = improver->time;
            *route = improver->route;
        }
        spent = beam_moves_tried(improver->beam) + trials * MOVES_A_TOUR;
    }
    beam_destroy(improver->beam);
    free(improver);
}
