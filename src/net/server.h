/* Runs matches for whoever connects. One thread, and no call that waits for a client. */
#ifndef PROSPECTOR_NET_SERVER_H
#define PROSPECTOR_NET_SERVER_H

#include "net/address.h"
#include "net/match.h"

/* Returns on SIGINT or SIGTERM, or when the match's plan is done. */
void server_run(Match *match, const Listeners *listeners);

#endif
