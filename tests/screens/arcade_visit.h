/* Sets up an arcade in the test's home, and visits it. */
#ifndef PROSPECTOR_TESTS_SCREENS_ARCADE_VISIT_H
#define PROSPECTOR_TESTS_SCREENS_ARCADE_VISIT_H

#include "arcade/db/seats.h"
#include "arcade/db/visitor_slots.h"
#include "driver.h"

/* Opens the arcade the first time that it is called. */
Arcade *test_arcade(void);
void write_config_file(const char *name, const char *text);
/* Returns the account with this name, and creates it if need be. */
Account member(const char *name);

/* Leaves, if a visit is under way, and comes in with the key that this name has or would have. NULL
 * is a guest. */
void visit_as(const char *name);
/* Connects another member, who has no screens. */
const VisitorSlot *other_visitor(const char *name);

/* These store a game that has just ended, and return its id. */
Phrase add_daily_score(const char *game, int days_ago, const char *name, uint64_t score);
Phrase add_ranked_score(const char *game, const char *name, uint64_t score);
Phrase add_duel(const char *winner, const char *loser);
/* Gives a stored game a replay. */
void add_replay(Phrase id, const char *text);

#endif
