/* A connection to a match server. It runs the replay that arrives, and reconnects if cut off. It
 * never waits, and reads no clock. */
#ifndef PROSPECTOR_NET_CLIENT_H
#define PROSPECTOR_NET_CLIENT_H

#include "base/output_queue.h"
#include "net/connector.h"
#include "net/protocol.h"
#include "net/setting_list.h"
#include "replay/script.h"

/* The strings must outlast the client. */
typedef struct {
    const char *where;
    const char *password; /* NULL for none */
    char name[NAME_SIZE], token[TOKEN_SIZE];
    bool watching;
} JoinRequest;

typedef enum {
    CLIENT_ACTIVE, /* it is connected, or is trying to connect */
    CLIENT_CLOSED, /* the server stopped in good order */
    CLIENT_FAILED,
} ClientState;

/* One seat, as the server last described it. */
typedef struct {
    SeatState state;
    char name[NAME_SIZE];
    int delay_ms; /* the player's round trip, or -1 if it is not known */
    int wins;
    bool lost_by_absence; /* in the latest match */
} RosterSeat;

typedef struct {
    RosterSeat seats[MAX_SEATS];
    int count;
    int matches_played;
} Roster;

/* Servers of releases 1.0 and 2.0 do not say whether their matches are rated. */
typedef enum { MATCH_UNSPECIFIED, MATCH_CASUAL, MATCH_RATED } MatchKind;

enum { ROUND_TRIPS_KEPT = 24 };

typedef struct {
    JoinRequest join_request;
    ClientState state;
    Problem problem;
    Refusal refusal;

    Connector *connector; /* NULL unless it is connecting */
    int fd;
    Lines lines;
    Text out;
    bool has_connected; /* at any time */
    bool greeted, admitted, was_full;
    Nanos connected_at, heard_at, ping_at;
    bool takes_timed_controls; /* the server takes controls for a given frame */
    Nanos pinged_at;           /* When the last ping was sent, or 0 once it is answered. */
    Nanos round_trips[ROUND_TRIPS_KEPT];
    unsigned pongs;
    /* The number of connections in a row that were lost soon after they were made. */
    int quick_drops;
    Nanos retry_at; /* When to try again, while there is no connection. */

    const Game *game; /* as the server names it */
    MatchKind kind;
    SettingList settings;
    int seat;
    Roster roster;
    Nanos starts_at; /* 0 unless the waiting room is counting down */

    Script *script;         /* Runs the latest match. It is NULL before the first. */
    unsigned script_number; /* goes up whenever `script` is replaced */
    bool script_is_cut_off; /* the connection was lost in the middle of its match */
    Held held;
    OutputQueue record; /* The latest match's replay is written here. */
    /* Optional. It is cleared whenever `script` is replaced. */
    void (*on_frame)(void *context, Controls controls);
    void *context;
} Client;

/* Begins to connect. If that fails, client_exchange sets the state and the problem. */
void client_open(Client *client, const JoinRequest *join_request);

/* `for_good` gives the seat up, instead of having it kept. */
void client_close(Client *client, bool for_good);

/* Call this when client_fd is readable, and no later than client_due. */
void client_exchange(Client *client, Nanos now);
int client_fd(const Client *client); /* or -1 */
Nanos client_due(const Client *client);

/* Returns the latest match, finished or not, or NULL. */
const Run *client_run(const Client *client);
/* Tells the server which controls are held from `frame` on, which needs a `timed` server. With a
 * frame of 0 they apply as soon as they arrive. */
void client_hold(Client *client, uint64_t frame, Held held);
void client_set_ready(Client *client, bool ready);

#endif
