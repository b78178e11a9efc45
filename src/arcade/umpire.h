/* The arcade's part in a match server: the disk limit, the ratings and the log of games. */
#ifndef ARCADE_UMPIRE_H
#define ARCADE_UMPIRE_H
#include "arcade/host.h"
#include "server/match_log.h"

typedef struct {
    const Arcade *arcade;
    MatchHooks hooks;
    char starters[MAX_SEATS][NAME_SIZE]; /* leaving does not get one out of a result */
} Umpire;

const MatchHooks *umpire_for(Umpire *umpire, const Arcade *arcade);

/* Where the sockets are that the lobby lists. */
Path arcade_sockets_folder(void);
/* Only visitors can reach such a socket, so the names in its matches are accounts'. `where` may be
 * NULL. */
bool is_an_arcade_socket(const char *where);

#endif
