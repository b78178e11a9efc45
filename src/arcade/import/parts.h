/* The parts of an import, in the order in which they must run. */
#ifndef PROSPECTOR_ARCADE_IMPORT_PARTS_H
#define PROSPECTOR_ARCADE_IMPORT_PARTS_H
#include "arcade/import/old_files.h"

void import_accounts(const Import *import);
void import_days(const Import *import, const Game *game);
/* Imports the high-score tables, and then the members' other finished games. */
void import_scores(const Import *import);
/* Imports the ratings and the matches. `log` has the new lines of the log of games. */
void import_matches(const Import *import, Text *log);

#endif
