/* The order in which the bot means to take the goodies. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_TOUR_H
#define PROSPECTOR_GAMES_PETE_BOT_TOUR_H

#include "games/pete/pete.h"

#include <stdlib.h>

#define WAY_OUT ((Place){SHAFT, TOP_ROW})

enum { WORTH_OF_A_GOODIE = 4 }; /* in cells, so that taking one is always progress */

typedef struct {
    uint16_t goodie; /* an index of the game's goodies */
    Place cell;      /* where Pete heads for, to take it */
} TourStop;

typedef struct {
    int count;
    TourStop stops[MAX_PLACES];
} Tour;

/* Plans a short tour of one side of the shaft and then the other, which is different each time. A
 * detour makes it longer on purpose. */
void tour_plan(Tour *tour, const Pete *game, bool with_detour, Rng *rng);
/* Reverses the order of the stops from `first` to `last`. */
void tour_reverse(TourStop *stops, int first, int last);

/* The part of a tour that remains. */
typedef struct {
    Place next; /* its first stop, or the way out */
    int beyond; /* the distance in cells from there to the way out */
    int goodies;
} TourLeft;

TourLeft tour_left(const Tour *tour, const Pete *game);

static inline int cells_between(Place a, Place b)
{
    return abs(a.column - b.column) + abs(a.row - b.row);
}

static inline int tour_cells_to_go(TourLeft left, const Pete *game)
{
    return cells_between(game->mine.pete.cell, left.next) + left.beyond;
}

static inline int frames_a_cell(const Mine *mine)
{
    return mine->quick ? STEPS_A_MOVE : 2 * STEPS_A_MOVE;
}

#endif
