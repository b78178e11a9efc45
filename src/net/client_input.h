/* What a client makes of the bytes that its server sends. Nothing here touches a socket. */
#ifndef PROSPECTOR_NET_CLIENT_INPUT_H
#define PROSPECTOR_NET_CLIENT_INPUT_H

#include "net/client.h"

/* Handles bytes that arrived at the time `client->heard_at`. */
void client_receive(Client *client, const char *bytes, size_t length);

/* Returns the second longest of the recent round trips, so that one spike does not count. */
Nanos client_round_trip(const Client *client);

#endif
