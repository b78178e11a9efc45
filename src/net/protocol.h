/* The match protocol, which prospector-protocol(7) describes: lines of text both ways. */
#ifndef PROSPECTOR_NET_PROTOCOL_H
#define PROSPECTOR_NET_PROTOCOL_H

#include "replay/meta.h"

#define PROTOCOL_GREETING "prospector"
#define PING_EVERY (2 * SECOND)
#define SILENCE_LIMIT (10 * SECOND)
#define BOT_TAKES_OVER_AFTER (3 * SECOND)
#define LONGEST_ABSENCE (20 * SECOND)     /* a player who is away for longer in all has lost */
#define SPECTATOR_DELAY (20 * SECOND)     /* in a rated match */
#define LONGEST_MATCH (SECOND * 3600 * 2) /* tanks that never meet must not run for ever */

enum {
    PROTOCOL_VERSION = 1,
    REQUEST_LIMIT = 300,  /* bytes in a line from a client */
    PASSWORD_LIMIT = 128, /* bytes, which are sent as hexadecimal digits */
    TOKEN_SIZE = 33,
    NO_SEAT = -1,
};

typedef enum {
    REQUEST_GREETING,
    REQUEST_NAME,
    REQUEST_TOKEN,
    REQUEST_PASSWORD,
    REQUEST_PLAY,
    REQUEST_WATCH,
    REQUEST_READY,
    REQUEST_UNREADY,
    REQUEST_PING,
    REQUEST_BYE,
    REQUEST_DELAY,
    REQUEST_AT,
    REQUEST_HOLD,
} RequestKind;

typedef struct {
    RequestKind kind;
    const char *text; /* points into the line */
    int seat;
    Held held;
    uint64_t number; /* milliseconds of delay, or the frame that controls are for, or 0 */
} Request;

/* Why a server refused a client, where the client can do something about it. */
typedef enum { REFUSAL_OTHER, REFUSAL_PASSWORD } Refusal;

/* A server sends this code in a "! code" note, just before "! refused". */
#define PASSWORD_CODE "password"
/* Servers of release 2.0 send no code, only this reason, and their clients look for its words. So
 * it is part of protocol 1, and must not be reworded. */
#define PASSWORD_REASON "this server needs a password, and that was not it"

bool request_parse(char *line, Request *request, Problem *problem);

/* A name has 1 to 12 characters, which are letters, digits, '-', '_' or '.'. */
bool is_player_name(const char *name);

/* Adds two hexadecimal digits for each byte, which is how a password is sent. */
void add_as_hex(Text *out, const char *password);

typedef enum { SEAT_EMPTY, SEAT_WAITING, SEAT_READY, SEAT_AWAY } SeatState;

static inline bool is_present(SeatState state)
{
    return state == SEAT_WAITING || state == SEAT_READY;
}

/* The protocol's word for each SeatState, ended by NULL. */
extern const char *const seat_states[];

#endif
