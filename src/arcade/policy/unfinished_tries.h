/* Counts the daily tries that were unfinished when their day closed, with the score that they had.
 * The arcade has no daemon, so the first process to need the result does this. */
#ifndef PROSPECTOR_ARCADE_POLICY_UNFINISHED_TRIES_H
#define PROSPECTOR_ARCADE_POLICY_UNFINISHED_TRIES_H
#include "arcade/config.h"

bool unfinished_tries_are_due(const Arcade *arcade);
/* Without `writes_files`, it keeps no replay and logs nothing, as suits a database in memory. After
 * a failure, the next call tries again. */
void unfinished_tries_count(const Arcade *arcade, bool writes_files);

#endif
