/* The host's two logs: comings and goings for its owner, and finished games for programs. */
#ifndef ARCADE_LOGS_H
#define ARCADE_LOGS_H
#include "arcade/host.h"
#include "replay/run.h"

/* Adds a dated line. */
void arcade_log(const Arcade *arcade, const char *format, ...) PRINTF_LIKE(2);
Path arcade_log_path(const Arcade *arcade);

/* Opens the JSON object for a finished game, with the fields that all have. `id` may be empty. */
void game_line_begin(Text *line, const Run *run, const char *kind, const char *id);
/* Closes it, adds it to the log of games, and frees it. */
void game_line_end(const Arcade *arcade, Text *line);

#endif
