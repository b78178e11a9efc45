/* The records, as `prospector scores` prints them. */
#ifndef PROSPECTOR_CLI_COMMANDS_RECORDS_H
#define PROSPECTOR_CLI_COMMANDS_RECORDS_H

#include "base/table_writer.h"
#include "store/player_store.h"

/* With `verify`, returns false if any row's replay is missing or damaged or gives another result,
 * and names each such row on standard error. */
bool records_report(const PlayerStore *store, const Game *game, bool verify,
                    const TableWriter *writer);

#endif
