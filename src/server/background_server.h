/* A match server that runs beside the player who started it, and outlives them while others play.
 */
#ifndef PROSPECTOR_SERVER_BACKGROUND_SERVER_H
#define PROSPECTOR_SERVER_BACKGROUND_SERVER_H

#include "net/address.h"
#include "server/match_log.h"

/* Plays the game as preferred, for as many as come. `host` may be NULL. `bound` gets where it
 * listens. */
bool background_server_start(const Preferences *preferences, const Game *game,
                             const MatchHooks *host, const char *where, Text *bound,
                             Problem *problem);

#endif
