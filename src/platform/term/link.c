/* Estimates the round trip and the speed of the link to the terminal. */
#include "platform/term/link.h"

#define MEASURE_EVERY (2 * SECOND)
#define SLACK (70 * MILLISECOND)  /* how overdue an answer may be before pictures stop */
#define JITTER (15 * MILLISECOND) /* how far pictures may run ahead of the estimated speed */
/* Each reply wakes the process, and those of a terminal that is this quick tell little. */
#define LOCAL_DELAY (10 * MILLISECOND)
#define ASK_LOCALLY_EVERY (150 * MILLISECOND)
#define BUSY_HOST_ASKS_EVERY (800 * MILLISECOND)

/* The speed is averaged over this many bytes, so that a run of small pictures, whose times are
 * mostly error, hardly moves it. */
enum { AVERAGE_OVER = 6000, SMALLEST_MEASURED = 150 };
/* On a busy host, a small picture's time is mostly the host's own delay. */
enum { SMALLEST_MEASURED_WHEN_BUSY = 2000 };
/* These are in bytes a second. SLOWEST_LINK is assumed until the speed is known. */
enum { SLOWEST_LINK = 3000, SLOW = 10000, FAST_AGAIN = 30000 };

enum { SPIKE_MEMORY = 10 }; /* a spike of delay is remembered for this many times its length */

static Nanos time_on_wire(const Link *link, int bytes)
{
    return link->wire_bytes > 0 ? link->wire_time * bytes / link->wire_bytes : 0;
}

/* An eighth of the link is left idle, so that a queue that has formed drains again. */
static void reserve_link_time(Link *link, LinkQuery query)
{
    link->busy_until =
        later(link->busy_until, query.asked_at) + time_on_wire(link, query.bytes) * 9 / 8;
}

static void measure_speed(Link *link, int bytes, Nanos wire_time)
{
    bool first = link->wire_bytes == 0; /* The first time includes the terminal's own start-up. */
    int smallest = link->host_is_busy ? SMALLEST_MEASURED_WHEN_BUSY : SMALLEST_MEASURED;
    if (bytes < smallest && !first)
        return;
    link->wire_time += wire_time - link->wire_time * bytes / (AVERAGE_OVER + bytes);
    link->wire_bytes += bytes - link->wire_bytes * bytes / (AVERAGE_OVER + bytes);
    /* The two speeds are far apart, because each change of mode costs a whole picture. */
    link->slow = !first && time_on_wire(link, link->slow ? FAST_AGAIN : SLOW) > SECOND;
}

void link_asked(Link *link, Nanos now, int bytes)
{
    if (link->count == LINK_QUERIES)
        return;
    link->asked_at = now;
    link->open[(link->first + link->count++) % LINK_QUERIES] = (LinkQuery){now, bytes};
    reserve_link_time(link, (LinkQuery){now, bytes});
}

/* Returns when the oldest open query would have been answered, had its picture been empty. */
static Nanos earliest_answer(const Link *link)
{
    return later(link->open[link->first].asked_at + link->round_trip, link->answered_at);
}

void link_answered(Link *link, Nanos now)
{
    link->answers = true;
    if (link->count == 0)
        return;
    LinkQuery query = link->open[link->first];
    Nanos taken = now - query.asked_at;
    if (query.bytes == 0 && !link->stalled) {
        link->round_trip = taken;
        link->measured_at = now;
    } else if (!link->stalled) { /* an outage says nothing about speed */
        link->round_trip = earlier(link->round_trip, taken);
        measure_speed(link, query.bytes, later(now - earliest_answer(link), 0));
    }
    link->delay = link->stalled ? link->delay : taken;
    link->worst_delay = later(link->delay, earlier(link->worst_delay, SECOND) -
                                               (now - link->answered_at) / SPIKE_MEMORY);
    link->answered_at = now;
    link->first = (link->first + 1) % LINK_QUERIES;
    link->count--;
    link->stalled &= link->count > 0;

    /* The reply shows when that picture had arrived, so the later ones are estimated again. */
    link->busy_until = now - link->round_trip;
    for (int i = 0; i < link->count; i++)
        reserve_link_time(link, link->open[(link->first + i) % LINK_QUERIES]);
}

static Nanos expected_answer(const Link *link)
{
    return earliest_answer(link) + time_on_wire(link, link->open[link->first].bytes);
}

Nanos link_free_at(const Link *link, Nanos now)
{
    if (!link->answers || link->count == 0)
        return now;
    return link->stalled || now > expected_answer(link) + SLACK || link->count >= LINK_QUERIES - 2
               ? NEVER
               : link->busy_until - JITTER;
}

bool link_wants_measuring(const Link *link, Nanos now)
{
    if (link->host_is_busy) /* the round trip would be mostly the host's own delay */
        return false;
    return link->answers && link->count == 0 && now - link->measured_at > MEASURE_EVERY;
}

bool link_wants_query(const Link *link, Nanos now)
{
    /* The first picture is the best measure of the link, so it does not wait for a first answer. */
    if (!link->answers)
        return link->count < 2;
    if (link->host_is_busy && !link->slow)
        return now - link->asked_at > BUSY_HOST_ASKS_EVERY;
    bool is_local = link->count == 0 && link->wire_bytes > 0 && link->worst_delay < LOCAL_DELAY;
    return !is_local || now - link->answered_at > ASK_LOCALLY_EVERY;
}

Nanos link_stalls_at(const Link *link, Nanos patience)
{
    if (!link->answers || link->count == 0 || link->stalled)
        return NEVER;
    Nanos allowance =
        link->wire_bytes > 0 ? 0 : link->open[link->first].bytes * SECOND / SLOWEST_LINK;
    return expected_answer(link) + allowance + patience;
}

bool link_carries(const Link *link, int bytes_a_second)
{
    return link->wire_bytes > 0 && time_on_wire(link, bytes_a_second) < SECOND;
}
