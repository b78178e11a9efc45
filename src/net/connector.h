/* Connects to a server without making the caller wait. Looking up a host's name can take many
 * seconds and cannot be interrupted, so it is done in a thread. */
#ifndef PROSPECTOR_NET_CONNECTOR_H
#define PROSPECTOR_NET_CONNECTOR_H

#include "base/problem.h"

typedef struct Connector Connector;

/* Returns NULL, with the problem set, if the attempt cannot even begin. */
Connector *connector_start(const char *where, Problem *problem);
/* This descriptor becomes readable when the attempt is over. */
int connector_fd(const Connector *connector);
bool connector_is_done(const Connector *connector);
/* Call this once the attempt is over. Hands over the socket, or returns -1 and sets the problem. */
int connector_take_socket(Connector *connector, Problem *problem);
/* Gives the attempt up if it is still going on. The connector may be NULL. */
void connector_destroy(Connector *connector);

#endif
