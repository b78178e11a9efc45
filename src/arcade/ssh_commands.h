/* The ssh commands `scores`, `games` and `get`. Each appends its output to `out`. */
#ifndef PROSPECTOR_ARCADE_SSH_COMMANDS_H
#define PROSPECTOR_ARCADE_SSH_COMMANDS_H
#include "arcade/db/game_index.h"

void ssh_command_scores(const GameIndex *game_index, bool json, Text *out);
/* Lists all of the viewer's own games, and the latest of everyone else's. */
void ssh_command_games(const GameIndex *game_index, const char *viewer, bool json, Text *out);
/* Appends a replay. Returns STATUS_REFUSED if there is no such game, and STATUS_FAILED if it is
 * hidden or unreadable. */
Status ssh_command_get(const GameIndex *game_index, const char *id, Text *out, Problem *problem);

/* Returns whether to list a game. `others` counts other players' games, which are limited. */
bool is_worth_listing(const GameEntry *entry, const char *viewer, int *others);

#endif
