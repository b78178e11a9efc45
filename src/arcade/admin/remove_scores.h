/* Removes scores from the tables, the daily contests and the ratings. A daily try stays used up. */
#ifndef PROSPECTOR_ARCADE_ADMIN_REMOVE_SCORES_H
#define PROSPECTOR_ARCADE_ADMIN_REMOVE_SCORES_H
#include "arcade/db/accounts.h"

/* Removes a score by its game's id. This also reaches daily scores too low for the table. */
bool remove_score_by_id(const Arcade *arcade, const char *id, Problem *problem);
/* `table` is as `prospector scores` names it. `date` may be NULL. */
bool remove_score_by_rank(const Arcade *arcade, char *table, const char *rank, const char *date,
                          Problem *problem);
bool remove_all_scores(const Arcade *arcade, const Account *account, Problem *problem);
/* Renames a player in the score tables, the only score files that hold names. If `new_name` is
 * NULL, the player's rows are removed. */
bool rename_in_tables(const char *name, const char *new_name, Problem *problem);

#endif
