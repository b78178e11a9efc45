/* Runs matches for whoever connects. It has one thread, and never blocks on a client. */
#ifndef PROSPECTOR_NET_SERVER_H
#define PROSPECTOR_NET_SERVER_H

#include "net/address.h"
#include "net/match.h"

/* Returns on SIGINT or SIGTERM, or at the config's limit of matches or of idle time. */
void server_run(Match *match, const Listeners *listeners);

#endif
