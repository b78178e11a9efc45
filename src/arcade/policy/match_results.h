/* The arcade's hooks in a match server. They check the disk limit, tell the lobbies when a
 * match is being played, and record and log each match.
 */
#ifndef PROSPECTOR_ARCADE_POLICY_MATCH_RESULTS_H
#define PROSPECTOR_ARCADE_POLICY_MATCH_RESULTS_H
#include "arcade/config.h"
#include "server/match_log.h"

typedef struct {
    const Arcade *arcade;
    MatchHooks hooks;
    Path mark; /* the file that exists while a match is being played */
} MatchResults;

const MatchHooks *match_results_hooks(MatchResults *results, const Arcade *arcade,
                                      const char *socket);
/* Whether the server at this socket is past its waiting room. */
bool match_is_being_played(const char *socket);

/* Returns the folder of the match sockets that the lobby lists. */
Path arcade_sockets_folder(void);
/* Only visitors can reach such a socket, so the names in its matches belong to accounts. `where`
 * may be NULL. */
bool is_an_arcade_socket(const char *where);

#endif
