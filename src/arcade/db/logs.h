/* The arcade's two logs: visits and admin actions for the owner, and finished games in JSON for
 * programs. */
#ifndef PROSPECTOR_ARCADE_DB_LOGS_H
#define PROSPECTOR_ARCADE_DB_LOGS_H
#include "arcade/db/game_records.h"
#include "replay/run.h"

/* Appends a dated line to the owner's log. */
void arcade_log(const Arcade *arcade, const char *format, ...) PRINTF_LIKE(2);
/* Logs the end of a daily try, which opens the others' tries to its player. */
void log_try(const Arcade *arcade, const char *event, const Account *player,
             const GameRecord *record);
/* Logs that a visitor has been given a game's replay. */
void log_replay_use(const Arcade *arcade, const char *event, const Account *viewer,
                    const char *game_id);
Path arcade_log_path(const Arcade *arcade);

/* Opens the JSON object for a finished game, with the fields that all have. `id` may be empty. */
void game_line_begin(Text *line, const Run *run, const char *kind, const char *id);
/* Closes the object, appends it to the log of games, and frees `line`. */
void game_line_end(const Arcade *arcade, Text *line);

/* These are for the import, which reads the lines that older releases add to the log of games. */
bool games_log_has_unread_lines(const Arcade *arcade);
/* Appends them, and marks them as read. Call it in a transaction. */
void games_log_read_new_lines(const Arcade *arcade, Text *out);

#endif
