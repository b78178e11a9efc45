/* The arcade's two logs: visits and admin actions for the owner, and finished games in JSON for
 * programs. */
#ifndef PROSPECTOR_ARCADE_DB_LOGS_H
#define PROSPECTOR_ARCADE_DB_LOGS_H
#include "arcade/config.h"
#include "replay/run.h"

/* Appends a dated line to the owner's log. */
void arcade_log(const Arcade *arcade, const char *format, ...) PRINTF_LIKE(2);
Path arcade_log_path(const Arcade *arcade);

/* Opens the JSON object for a finished game, with the fields that all have. `id` may be empty. */
void game_line_begin(Text *line, const Run *run, const char *kind, const char *id);
/* Closes the object, appends it to the log of games, and frees `line`. */
void game_line_end(const Arcade *arcade, Text *line);

#endif
