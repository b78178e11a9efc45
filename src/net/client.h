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
    Nanos pinged_at; /* 0 once it is answered */
    Nanos round_trips[ROUND_TRIPS_KEPT];
    unsigned pongs;
    int quick_drops;  /* in a row */
    Nanos retry_at;   /* while there is no connection */
    const Game *game; /* as the server names it */

    int seat, roster_count;
    struct {
        SeatState state;
        char name[NAME_SIZE];
        int delay_ms; /* or -1 */
    } roster[MAX_SEATS];
    Nanos starts_at; /* 0 unless the waiting room is counting down */

    Script *script; /* of the latest match; NULL before the first */
    Held held;
    OutputQueue record; /* gets the latest match */
    void (*on_frame)(void *context, Controls controls);
    void *context;
} Client;

/* False, with the client's problem set, if there is no server. Close it in any case. */
bool client_open(Client *client, const JoinRequest *join_request);

/* `for_good` gives the seat up, instead of having it kept. */
void client_close(Client *client, bool for_good);

/* Call when the socket is readable, and no later than client_due. */
void client_exchange(Client *client);
Nanos client_due(const Client *client);

/* What client_exchange does with the bytes that it reads. */
void client_receive(Client *client, const char *bytes, size_t length);

/* The match in hand, finished or not, or NULL. */
const Run *client_run(const Client *client);
/* From this frame on, if the server is `timed`; with 0, as soon as it arrives. */
void client_hold(Client *client, uint64_t frame, Held held);
/* The worst of late, leaving out the very worst as a hiccup. */
Nanos client_round_trip(const Client *client);
void client_set_ready(Client *client, bool ready);

#endif
