/* A real match server and other players' clients, which run in the test's process and share its
 * made-up time. */
#ifndef PROSPECTOR_TESTS_SCREENS_NETWORK_H
#define PROSPECTOR_TESTS_SCREENS_NETWORK_H

#include "driver.h"
#include "net/client.h"
#include "net/server.h"

#define SOCKET "./socket"
#define STEP (10 * MILLISECOND)

/* A screen at the bottom of the stack, which keeps the rest of the network running. */
typedef struct {
    Screen screen;
    Nanos step_at;
    MatchConfig config;
    Match match;
    Listeners listeners;
    Server *server;
    Client others[MAX_SEATS];
    int other_count;
} Network;

extern Network *network;

/* Starts a server for a short duel, which listens at SOCKET. */
void open_network(void);
void stop_server(void);
/* Connects another player. */
Client *add_other(const char *name);
void remove_last_other(bool for_good);

#endif
