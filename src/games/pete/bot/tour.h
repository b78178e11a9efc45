/* The order in which the bot means to take the goodies: one side of the shaft, then the other. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_TOUR_H
#define PROSPECTOR_GAMES_PETE_BOT_TOUR_H

#include "games/pete/pete.h"

typedef struct {
    int count;
    uint16_t order[MAX_PLACES]; /* indexes of the goodies */
} Tour;

/* Plans a short tour, which is different each time. A detour makes it longer on purpose. */
void tour_plan(Tour *tour, const Pete *game, bool with_detour, Rng *rng);

/* The part of a tour that remains. `next` is its first goodie, or -1, and `beyond` is the distance
 * in cells from there to the end. */
typedef struct {
    int next, beyond;
} TourLeft;

TourLeft tour_left(const Tour *tour, const Pete *game);
int tour_cells_to_go(TourLeft left, const Pete *game);

#endif
