/* Decides when the link to the terminal can take another picture.
 *
 * A query follows each picture, and the terminal replies once it has drawn it. The time that this
 * takes beyond a bare round trip is the time that the picture took to send, which gives the link's
 * speed. Pictures are then spaced so that none queues behind another. A terminal that replies at
 * once is asked less often. So is one on a fast link to a busy host, where a reply costs sshd as
 * much as a picture. */
#ifndef PROSPECTOR_PLATFORM_TERM_LINK_H
#define PROSPECTOR_PLATFORM_TERM_LINK_H

#include "base/clock.h"

#include <stdbool.h>

enum { LINK_QUERIES = 128 };

typedef struct {
    Nanos asked_at;
    int bytes; /* Roughly the bytes of the picture before it; 0 for a bare query. */
} LinkQuery;

typedef struct {
    /* A ring of the queries that are not answered yet. */
    LinkQuery open[LINK_QUERIES];
    int first, count;
    bool answers; /* the terminal has answered; one that never does is not paced */
    /* A reply is so late that the player is taken not to be seeing the game. */
    bool stalled;
    bool slow;
    bool host_is_busy; /* the owner sets this */
    Nanos round_trip, measured_at, asked_at, answered_at;
    /* Running averages of bytes sent and of the time they took. Their ratio is the link's speed. */
    int64_t wire_bytes;
    Nanos wire_time;
    Nanos busy_until;
    Nanos delay;       /* from sending the last picture that is answered, to its answer */
    Nanos worst_delay; /* The longest recent delay. */
} Link;

/* Notes that a query was sent after a picture of about `bytes` bytes. */
void link_asked(Link *link, Nanos now, int bytes);
void link_answered(Link *link, Nanos now);

/* Returns when the next picture may be sent, or NEVER if it must wait for a reply. */
Nanos link_free_at(const Link *link, Nanos now);

/* Returns whether to send a bare query first, to measure the round trip again. */
bool link_wants_measuring(const Link *link, Nanos now);

/* Returns whether a query is to follow the next picture. */
bool link_wants_query(const Link *link, Nanos now);

/* Returns when a reply will be overdue by `patience`, or NEVER if none is awaited. */
Nanos link_stalls_at(const Link *link, Nanos patience);

/* Returns whether the link is known to be at least this fast. */
bool link_carries(const Link *link, int bytes_a_second);

#endif
