#include "term/link.h"

#define MEASURE_EVERY (2 * SECOND)
#define STALL_AFTER SECOND
#define SLACK (70 * MILLISECOND)  /* how overdue an answer may be before pictures stop */
#define JITTER (15 * MILLISECOND) /* how far pictures may run ahead of the estimated speed */

enum { AVERAGE_OVER = 8 };

static Nanos time_on_wire(const Link *link, int weight)
{
    return link->wire_weight > 0 ? link->wire_time * weight / link->wire_weight : 0;
}

void link_asked(Link *link, Nanos now, int weight)
{
    if (link->count == LINK_QUESTIONS)
        return;
    link->open[(link->first + link->count++) % LINK_QUESTIONS] = (Question){now, weight};
    /* An eighth of the link is left idle, so that a queue that has formed drains again. */
    link->busy_until = later(link->busy_until, now) + time_on_wire(link, weight) * 9 / 8;
}

/* When the oldest open question would have been answered, had its picture weighed nothing. */
static Nanos earliest_answer(const Link *link)
{
    return later(link->open[link->first].asked_at + link->round_trip, link->answered_at);
}

void link_answered(Link *link, Nanos now)
{
    link->answers = true;
    if (link->count == 0)
        return;
    Question question = link->open[link->first];
    Nanos taken = now - question.asked_at;
    if (question.weight == 0 && !link->stalled) {
        link->round_trip = taken;
        link->measured_at = now;
    } else if (!link->stalled) { /* an outage says nothing about speed */
        link->round_trip = earlier(link->round_trip, taken);
        link->wire_time += later(now - earliest_answer(link), 0) - link->wire_time / AVERAGE_OVER;
        link->wire_weight += question.weight - link->wire_weight / AVERAGE_OVER;
    }
    link->answered_at = now;
    link->first = (link->first + 1) % LINK_QUESTIONS;
    if (--link->count == 0) {
        link->stalled = false;
        link->busy_until = now;
    }
}

static Nanos expected_answer(const Link *link)
{
    return earliest_answer(link) + time_on_wire(link, link->open[link->first].weight);
}

Nanos link_free_at(const Link *link, Nanos now)
{
    if (!link->answers || link->count == 0)
        return now;
    Nanos oldest = link->open[link->first].asked_at;
    bool backed_up = now > oldest + link->round_trip +
                               time_on_wire(link, link->open[link->first].weight) + SLACK;
    return backed_up || link->count >= LINK_QUESTIONS - 2 ? NEVER : link->busy_until - JITTER;
}

bool link_wants_measuring(const Link *link, Nanos now)
{
    return link->answers && link->count == 0 && now - link->measured_at > MEASURE_EVERY;
}

Nanos link_stalls_at(const Link *link)
{
    if (!link->answers || link->count == 0 || link->stalled)
        return NEVER;
    return expected_answer(link) + STALL_AFTER;
}
