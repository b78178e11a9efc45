/* A connection to a match server. It runs the replay that arrives, and reconnects if cut off. */
#ifndef PROSPECTOR_NET_CLIENT_H
#define PROSPECTOR_NET_CLIENT_H

#include "base/output_queue.h"
#include "net/protocol.h"
#include "replay/script.h"

typedef struct {
    const char *where;
    const char *password; /* NULL for none */
    char name[NAME_SIZE], token[TOKEN_SIZE];
    bool watching;
} JoinRequest;

typedef enum {
    CLIENT_CONNECTED,
    CLIENT_CLOSED, /* the server stopped in good order */
    CLIENT_FAILED,
} ClientState;

enum { ROUND_TRIPS_KEPT = 24 };

typedef struct {
    JoinRequest join_request;
    int fd;
    Lines lines;
    Text out;
    ClientState state;
    Problem problem;
    Refusal refusal;
    bool greeted, admitted, was_full;
    Nanos connected_at, heard_at, ping_at;
    bool timed;      /* the server takes controls for a given frame */
    Nanos pinged_at; /* When the last ping was sent, or 0 once it is answered. */
    Nanos round_trips[ROUND_TRIPS_KEPT];
    unsigned pongs;
    /* The number of connections in a row that were lost soon after they were made. */
    int quick_drops;
    Nanos retry_at;   /* When to try again, while there is no connection. */
    const Game *game; /* as the server names it */

    int seat, roster_count;
    struct {
        SeatState state;
        char name[NAME_SIZE];
        int delay_ms; /* The player's round trip, or -1 if it is not known. */
    } roster[MAX_SEATS];
    Nanos starts_at; /* 0 unless the waiting room is counting down */

    Script *script; /* Runs the latest match. It is NULL before the first. */
    Held held;
    OutputQueue record; /* The latest match's replay is written here. */
    void (*on_frame)(void *context, Controls controls);
    void *context;
} Client;

/* Returns false, with the client's problem set, if there is no server. Call client_close in either
 * case. */
bool client_open(Client *client, const JoinRequest *join_request);

/* `for_good` gives the seat up, instead of having it kept. */
void client_close(Client *client, bool for_good);

/* Call when the socket is readable, and no later than client_due. */
void client_exchange(Client *client);
Nanos client_due(const Client *client);

/* Handles bytes from the server. client_exchange calls it with those that it reads. */
void client_receive(Client *client, const char *bytes, size_t length);

/* Returns the latest match, finished or not, or NULL. */
const Run *client_run(const Client *client);
/* Tells the server which controls are held from `frame` on, which needs a `timed` server. With a
 * frame of 0 they apply as soon as they arrive. */
void client_hold(Client *client, uint64_t frame, Held held);
/* Returns the second longest of the recent round trips, so that one spike does not count. */
Nanos client_round_trip(const Client *client);
void client_set_ready(Client *client, bool ready);

#endif
