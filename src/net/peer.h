/* The server's side of one connection: bytes in and bytes out, with no socket in sight. */
#ifndef PROSPECTOR_NET_PEER_H
#define PROSPECTOR_NET_PEER_H

#include "base/lines.h"
#include "net/match.h"

typedef enum { PEER_SILENT, PEER_GREETED, PEER_IN, PEER_DROPPED } PeerStage;

typedef struct {
    PeerStage stage;
    Lines lines;
    char name[NAME_SIZE], token[TOKEN_SIZE];
    uint64_t origin; /* the same for all connections from one address */
    bool knows_password;
    int seat;
    unsigned times_taken; /* the seat's count when this peer took it */
    Nanos came_at, heard_at;
    Nanos paid_until; /* each line costs time, and a flood runs too far into debt */

    Text out; /* never more than a few kilobytes, however far behind the client is */
    unsigned roster_version;
    uint64_t match_number;
    size_t replay_sent;
    bool owed_pong;
} Peer;

void peer_init(Peer *peer, Nanos now);
void peer_free(Peer *peer);

void peer_receive(Peer *peer, Match *match, const char *bytes, size_t length, Nanos now);

/* Refills `out` if it is empty, and drops a peer that has been silent for too long. */
void peer_tick(Peer *peer, Match *match, Nanos now);

/* With a reason, the peer is told it. */
void peer_drop(Peer *peer, Match *match, const char *reason);

#endif
