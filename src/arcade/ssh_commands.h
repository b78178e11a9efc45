/* The ssh commands `scores`, `games` and `get`. Each appends its output to `out`. */
#ifndef PROSPECTOR_ARCADE_SSH_COMMANDS_H
#define PROSPECTOR_ARCADE_SSH_COMMANDS_H
#include "arcade/db/accounts.h"
#include "replay/script.h"

/* `viewer` is NO_ACCOUNT for a guest. */
void ssh_command_scores(const Arcade *arcade, AccountNumber viewer, bool json, Text *out);
/* Lists all of the viewer's own games, and the latest of everyone else's. */
void ssh_command_games(const Arcade *arcade, AccountNumber viewer, bool json, Text *out);
/* Appends a replay. Returns STATUS_REFUSED if there is no such game, and STATUS_FAILED if it is
 * hidden or unreadable. */
Status ssh_command_get(const Arcade *arcade, AccountNumber viewer, const char *id, Text *out,
                       Problem *problem);

#endif
