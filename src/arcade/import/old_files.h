/* Reads the files of releases 1.0 and 2.0 for the import, and remembers which have been read. */
#ifndef PROSPECTOR_ARCADE_IMPORT_OLD_FILES_H
#define PROSPECTOR_ARCADE_IMPORT_OLD_FILES_H
#include "arcade/db/game_records.h"
#include "arcade/import/import.h"

typedef struct {
    const Arcade *arcade;
    ImportMode mode;
    bool is_first; /* the database is new */
} Import;

/* These take a file or a folder under the data folder. One that does not exist has not changed. */
bool old_file_has_changed(const Arcade *arcade, const char *path);
void old_file_mark_read(const Arcade *arcade, const char *path);
/* Reports damage to a file that has been marked as read, and stores the report for the admin
 * command `check` to list. */
void old_file_report(const Import *import, const char *path, const char *damage);
bool old_file_is_damaged(const Arcade *arcade, const char *path);

/* Takes one row of a file. Returns false if it cannot be understood. */
typedef bool RowTaker(void *context, char *row);

/* Reads a file of rows, unless it has not changed, and returns whether it was read. Its first line
 * must be `format_name` and the version number, which is always 1. Its last must be "end". A
 * damaged file is reported, and all its good rows are still taken. */
bool old_file_read(const Import *import, const char *path, const char *format_name, RowTaker *take,
                   void *context);

/* Starts a record. The id gives its time and, if `date` is empty, its date. */
GameRecord old_record(const Game *game, GameKind kind, const char *id, const char *date);
/* Runs a replay, or only reads its settings and notes. Returns NULL unless it is a finished game.
 * The caller destroys the script. */
Script *old_replay_run(const char *path, bool only_skim);

#endif
