/* A connection to a match server. It runs the replay that arrives, and reconnects if cut off. */
#ifndef PROSPECTOR_NET_CLIENT_H
#define PROSPECTOR_NET_CLIENT_H

#include "base/outlet.h"
#include "net/protocol.h"
#include "replay/script.h"

typedef struct {
    const char *where;
    const char *password; /* NULL for none */
    char name[NAME_SIZE], token[TOKEN_SIZE];
    bool watching;
} Ticket;

typedef enum {
    CLIENT_CONNECTED,
    CLIENT_CLOSED, /* the server stopped in good order */
    CLIENT_FAILED,
} ClientState;

typedef struct {
    Ticket ticket;
    int fd;
    Lines lines;
    Text out;
    ClientState state;
    Problem problem;
    bool greeted, admitted, was_full;
    Nanos connected_at, heard_at, ping_at;
    int quick_drops;  /* in a row */
    Nanos retry_at;   /* while there is no connection */
    const Game *game; /* as the server names it */

    int seat, roster_count;
    struct {
        SeatState state;
        char name[NAME_SIZE];
    } roster[MAX_SEATS];
    Nanos starts_at; /* 0 unless the waiting room is counting down */

    Script *script; /* of the latest match; NULL before the first */
    Held held;
    Outlet record; /* gets the latest match */
    void (*on_frame)(void *context, Controls controls);
    void *context;
} Client;

/* False, with the client's problem set, if there is no server. Close it in any case. */
bool client_open(Client *client, const Ticket *ticket);

/* `for_good` gives the seat up, instead of having it kept. */
void client_close(Client *client, bool for_good);

/* Call when the socket is readable, and no later than client_due. */
void client_exchange(Client *client);
Nanos client_due(const Client *client);

/* What client_exchange does with the bytes that it reads. */
void client_receive(Client *client, const char *bytes, size_t length);

/* The match in hand, finished or not, or NULL. */
const Run *client_run(const Client *client);
void client_hold(Client *client, Held held);
void client_set_ready(Client *client, bool ready);

#endif
