/* Runs matches for whoever connects. It has one thread, and never blocks on a client. */
#ifndef PROSPECTOR_NET_SERVER_H
#define PROSPECTOR_NET_SERVER_H

#include "net/address.h"
#include "net/match.h"

/* Returns on SIGINT or SIGTERM, or at the config's limit of matches or of idle time. */
void server_run(Match *match, const Listeners *listeners);

/* These are the parts of server_run, for a caller that keeps the time itself. */
typedef struct Server Server;
Server *server_create(Match *match, const Listeners *listeners, Nanos now);
/* Does all that can be done without waiting. */
void server_step(Server *server, Nanos now);
/* Stops the match, sends the clients the rest of it, and disconnects them. */
void server_destroy(Server *server);

#endif
