/* Decides when the link can take another picture.
 *
 * A question follows each picture, and the terminal answers once it has drawn it. How much longer
 * than a bare round trip that takes is the time that the picture spent on the wire, which gives the
 * link's speed. Pictures are then spaced so that none queues behind another. */
#ifndef PROSPECTOR_PLATFORM_TERM_LINK_H
#define PROSPECTOR_PLATFORM_TERM_LINK_H

#include "base/clock.h"

#include <stdbool.h>

enum { LINK_QUESTIONS = 128 };

typedef struct {
    Nanos asked_at;
    int weight; /* of the picture before it; 0 for a bare question */
} Question;

typedef struct {
    Question open[LINK_QUESTIONS];
    int first, count;
    bool answers; /* the terminal has answered; one that never does is not paced */
    bool stalled;
    bool slow;
    Nanos round_trip, measured_at, answered_at;
    Nanos wire_time; /* running averages, whose ratio is the link's speed */
    int64_t wire_weight;
    Nanos busy_until;
    Nanos delay;       /* from sending the last picture that is answered, to its answer */
    Nanos worst_delay; /* of late */
} Link;

/* A picture's weight is anything that goes with its bytes. */
void link_asked(Link *link, Nanos now, int weight);
void link_answered(Link *link, Nanos now);

/* When the next picture may go: NEVER if only an answer can tell. */
Nanos link_free_at(const Link *link, Nanos now);

/* Whether to send a bare question first, to measure the round trip afresh. */
bool link_wants_measuring(const Link *link, Nanos now);

/* When an answer will be overdue by `patience`, and the player taken not to be seeing the game. */
Nanos link_stalls_at(const Link *link, Nanos patience);

/* False while its speed is not known. */
bool link_carries(const Link *link, int weight_a_second);

#endif
