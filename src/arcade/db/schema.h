/* The tables of the arcade's database. */
#ifndef PROSPECTOR_ARCADE_DB_SCHEMA_H
#define PROSPECTOR_ARCADE_DB_SCHEMA_H
#include "arcade/db/database.h"

enum { SCHEMA_VERSION = 1 };

/* Put this before an SQL test for any kind of game but 'daily'. It changes no result, but SQLite
 * uses the partial index other_games only if the query repeats that index's condition. */
#define USING_PARTIAL_INDEX " kind <> 'daily' AND "

/* Returns 0 for a database that has no tables yet. */
int64_t schema_version(Database *database);
/* Creates the tables of an empty database. Call it in a transaction. */
void schema_create(Database *database);

#endif
