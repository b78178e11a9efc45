/* Opens the arcade's database, and keeps a snapshot beside it. */
#ifndef PROSPECTOR_ARCADE_DB_OPEN_H
#define PROSPECTOR_ARCADE_DB_OPEN_H
#include "arcade/config.h"

#define DATABASE_FILE "arcade.db"
/* A copy that is only ever replaced whole, so that any program can back it up at any time. */
#define SNAPSHOT_FILE "snapshot.db"

typedef enum {
    ARCADE_TO_READ, /* nothing on the disk changes; any import is made in memory */
    ARCADE_TO_WRITE /* the database is created if need be, and its failures are logged */
} ArcadeAccess;

/* Sets arcade->database, with whatever releases 1.0 and 2.0 have stored imported into it. */
bool arcade_open(Arcade *arcade, ArcadeAccess access, Problem *problem);
/* Replaces the database with a copy in memory, which a command that only reads may change. */
bool arcade_work_in_memory(Arcade *arcade, Problem *problem);
void arcade_close(Arcade *arcade);
/* Whether this user's data folder has an arcade, of this release or an older one. */
bool arcade_exists(void);

/* Reads a whole database, and returns false if it is damaged or is not an arcade's. */
bool database_is_sound(Database *database, const char *name, Problem *problem);

bool snapshot_take(const Arcade *arcade, Problem *problem);
/* Takes a snapshot unless the last is younger than `seconds`. A failure is logged. */
void snapshot_refresh(const Arcade *arcade, int seconds);

#endif
