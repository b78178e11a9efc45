/* Records the result of a race. */
#ifndef PROSPECTOR_ARCADE_POLICY_RACE_RESULTS_H
#define PROSPECTOR_ARCADE_POLICY_RACE_RESULTS_H
#include "arcade/db/race.h"
#include "arcade/db/seats.h"

/* Returns a runner as a record would have them, with their present place. */
SeatRecord race_seat(const Race *race, int lane);
/* Stores every runner who has stopped. Each runner calls this as they stop, with the id of their
 * own game, so the record is whole once the last has. A failure is logged. */
void race_result_store(const Arcade *arcade, const Race *race, const char *own_game);
/* Whether this game was run in a race in which somebody is still digging. */
bool is_in_unfinished_race(const Arcade *arcade, const char *game_id);

#endif
