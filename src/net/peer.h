/* The server's side of one connection. It takes bytes in and gives bytes out, and never touches a
 * socket. */
#ifndef PROSPECTOR_NET_PEER_H
#define PROSPECTOR_NET_PEER_H

#include "base/lines.h"
#include "net/match.h"

typedef enum {
    PEER_NEW,
    PEER_GREETED,
    /* It wants to play, but its name and token have a seat in the waiting room. If that seat's
     * connection is heard from, this is a second player on one account. Otherwise it is the same
     * player, who is back. */
    PEER_AWAITING_SEAT,
    PEER_JOINED,
    PEER_DROPPED,
} PeerStage;

typedef struct {
    PeerStage stage;
    Lines lines;
    char name[NAME_SIZE], token[TOKEN_SIZE];
    uint64_t origin; /* the same for all connections from one address */
    bool knows_password;
    int seat;
    unsigned times_taken; /* The seat's `times_taken` when this peer took it. */
    Nanos came_at, heard_at;
    /* Limits the rate of lines. Each moves this time on, and the peer is dropped if it gets too far
     * ahead of the clock. */
    Nanos rate_clock;

    Text out; /* never more than a few kilobytes, however far behind the client is */
    unsigned roster_version;
    uint64_t match_number;
    size_t replay_sent;
    bool pong_is_due;
} Peer;

void peer_init(Peer *peer, Nanos now);
void peer_free(Peer *peer);

void peer_receive(Peer *peer, Match *match, const char *bytes, size_t length, Nanos now);

/* Refills `out` if it is empty, and drops a peer that has been silent for too long. */
void peer_tick(Peer *peer, Match *match, Nanos now);

/* Disconnects the peer, and sends it the reason unless that is NULL. */
void peer_drop(Peer *peer, Match *match, const char *reason);

#endif
