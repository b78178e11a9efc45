/* A match server that runs beside the player who started it, and outlives them while others play.
 */
#ifndef PLAY_HOSTING_H
#define PLAY_HOSTING_H

#include "net/address.h"
#include "play/archive.h"

/* Plays the game as preferred, for as many as come. `host` may be NULL. `bound` gets where it
 * listens. */
bool hosting_start(const Preferences *preferences, const Game *game, const MatchHost *host,
                   const char *where, Text *bound, Problem *problem);

#endif
