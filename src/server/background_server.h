/* A match server that runs beside the player who started it, and outlives them while others play.
 */
#ifndef PROSPECTOR_SERVER_BACKGROUND_SERVER_H
#define PROSPECTOR_SERVER_BACKGROUND_SERVER_H

#include "net/address.h"
#include "server/match_log.h"

/* Starts a server that plays the game with the preferred settings, for as many players as come.
 * `host` may be NULL. The address that it listens at is added to `bound`. */
bool background_server_start(const Preferences *preferences, const Game *game,
                             const MatchHooks *host, const char *where, Text *bound,
                             Problem *problem);

#endif
