/* Two simple players of one mine, with which the campaign's mines are judged. Each plays until the
 * mine is cleared, Pete dies or it is stuck. */
#ifndef PROSPECTOR_TESTS_UNIT_MINE_PLAYERS_H
#define PROSPECTOR_TESTS_UNIT_MINE_PLAYERS_H

#include "games/pete/pete.h"
#include "replay/run.h"

/* Follows a route, which data/README describes. It ends at a newline or at the end of the string.
 *
 * Each turn is due when Pete is halfway into its cell. With `lateness`, each is made 0 to 100 ms
 * after that, so that he overshoots one turn in three and has to walk back to it. */
StageReport follow_route(Run *run, const char *route, Rng *lateness);

/* Takes the shortest way to the nearest goodie each time, and then the shortest way out. It keeps
 * out of water and blasts, but it never waits, lays dynamite or looks ahead. Of two ways
 * that are equally short it takes the first, going round from `first_way`. */
StageReport take_nearest_goodies(Run *run, Way first_way);

#endif
