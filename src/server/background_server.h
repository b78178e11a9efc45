/* A match server that runs beside the player who started it, and outlives them while others play.
 */
#ifndef PROSPECTOR_SERVER_BACKGROUND_SERVER_H
#define PROSPECTOR_SERVER_BACKGROUND_SERVER_H

#include "net/address.h"
#include "server/match_log.h"

/* Only `where` is needed. */
typedef struct {
    const char *where; /* the address to listen at */
    const char *password;
    const MatchHooks *hooks; /* an arcade's */
    bool is_rated;
} ServerOptions;

/* Starts a server that plays the game with the preferred settings, for as many players as come.
 * The address that it listens at is added to `bound`. */
bool background_server_start(const Preferences *preferences, const Game *game,
                             ServerOptions options, Text *bound, Problem *problem);

#endif
