/* Starts and lists the arcade's match servers. Each is at a socket that is named after its starter.
 */
#ifndef PROSPECTOR_ARCADE_POLICY_MATCH_SERVERS_H
#define PROSPECTOR_ARCADE_POLICY_MATCH_SERVERS_H
#include "arcade/policy/visitors.h"
#include "prefs/preferences.h"

Path match_socket(const char *name);
/* Lists the names of the sockets, without asking whether they are served. */
Listing match_sockets(void);
/* Connects to the socket to find out. */
bool match_is_served(const char *name);
bool match_is_casual(const char *name);

/* Starts the visitor's server, unless it is already running. It fails if that one is of the other
 * kind, or if a limit forbids it. */
bool match_server_start(const Arcade *arcade, const Visitor *visitor,
                        const Preferences *preferences, bool is_rated, Problem *problem);

#endif
