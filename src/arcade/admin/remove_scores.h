/* Removes one game from every table, standing and rating. A daily try stays used up. */
#ifndef PROSPECTOR_ARCADE_ADMIN_REMOVE_SCORES_H
#define PROSPECTOR_ARCADE_ADMIN_REMOVE_SCORES_H
#include "arcade/config.h"

bool remove_score_by_id(const Arcade *arcade, const char *id, Problem *problem);
/* `table` is as `prospector scores` names it, and `rank` counts its rows. `date` may be NULL. */
bool remove_score_by_rank(const Arcade *arcade, char *table, const char *rank, const char *date,
                          Problem *problem);

#endif
