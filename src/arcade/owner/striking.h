/* Taking scores out of the tables, the days and the ratings. A day's try stays used up. */
#ifndef ARCADE_OWNER_STRIKING_H
#define ARCADE_OWNER_STRIKING_H
#include "arcade/accounts.h"

/* By its id, which also reaches the places of a day that its table is too short for. */
bool strike_game(const Arcade *arcade, const char *id, Problem *problem);
/* `table` is as `prospector scores` names it. `date` may be NULL. */
bool strike_score(const Arcade *arcade, char *table, const char *rank, const char *date,
                  Problem *problem);
bool strike_all_scores(const Arcade *arcade, const Account *account, Problem *problem);
/* Only the tables hold names. With no new name, the rows go. */
bool rename_in_tables(const char *name, const char *new_name, Problem *problem);

#endif
