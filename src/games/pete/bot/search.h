/* The plain bot's search for a way through one mine. Its routes set the medal times, so a change
 * here, in beam.c or in tour.c must not change them. */
#ifndef PROSPECTOR_GAMES_PETE_BOT_SEARCH_H
#define PROSPECTOR_GAMES_PETE_BOT_SEARCH_H

#include "games/pete/bot/beam.h"

typedef struct Search Search;

Search *search_create(const Pete *start);
Search *search_copy(const Search *search);
void search_destroy(Search *search);

/* Searches one move deeper. Returns true once the search has cleared the mine or given up. */
bool search_step(Search *search);

/* Returns the route that clears the mine or, failing that, the one that collected the most goodies.
 */
const Route *search_route(const Search *search);

#endif
