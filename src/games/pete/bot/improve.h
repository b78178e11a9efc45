/* Searches for a faster route through a mine than one that is known. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_IMPROVE_H
#define PROSPECTOR_GAMES_PETE_BOT_IMPROVE_H

#include "base/progress.h"
#include "games/pete/bot/beam.h"

/* Replaces a route from `start` with the fastest that clears the mine, of those that are found with
 * so many units of effort. The result depends on nothing but the arguments. */
void improve_route(Route *route, const Pete *start, uint64_t effort,
                   const ProgressCallback *on_progress);

#endif
