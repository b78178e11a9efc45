/* Non-blocking sockets, at an address written as HOST[:PORT], [IPV6]:PORT, :PORT, or a path with a
 * '/' in it. */
#ifndef PROSPECTOR_NET_ADDRESS_H
#define PROSPECTOR_NET_ADDRESS_H

#include "base/problem.h"

#define DEFAULT_PORT "7419"

enum { MAX_LISTENERS = 4 };

typedef struct {
    int fds[MAX_LISTENERS];
    int count;
    Text where; /* The addresses that were bound, to show to people. */
} Listeners;

bool address_is_path(const char *where);
/* Checks only how the address is written, and looks nothing up. */
bool address_is_valid(const char *where, Problem *problem);

/* With no host, it listens on loopback. Port 0 picks a free one. */
bool listeners_open(Listeners *listeners, const char *where, Problem *problem);
void listeners_close(Listeners *listeners);

/* Each returns a socket, or -1. Connecting can take seconds; see net/connector.h. */
int socket_accept(int listener);
int socket_connect(const char *where, Problem *problem);

/* Sends what the socket will take, and leaves the rest in `text`. Returns false if the connection
 * is lost. */
bool socket_send(int fd, Text *text);

/* Returns a hash of the other end's address, or for IPv6 of its network. */
uint64_t socket_origin(int fd);
/* Adds this machine's first IPv4 address that is not loopback. False if it has none. */
bool add_own_address(Text *out);

#endif
