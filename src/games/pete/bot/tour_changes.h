/* Changes a tour at random, in ways that tend to make it shorter. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_TOUR_CHANGES_H
#define PROSPECTOR_GAMES_PETE_BOT_TOUR_CHANGES_H

#include "games/pete/bot/tour.h"

/* Moves each stop to the cell beside its goodie that makes the tour shortest. */
void tour_tighten(Tour *tour, const Pete *game);
/* Tries so many changes of order, and keeps each that adds no more than `allowance` cells. */
void tour_vary(Tour *tour, const Pete *game, int tries, int allowance, Rng *rng);

#endif
