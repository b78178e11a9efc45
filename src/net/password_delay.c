/* When the table is full, the origin that has been quiet the longest is forgotten. */
#include "net/password_delay.h"

#include "base/numbers.h"

#define FORGIVEN_AFTER (600 * SECOND)

enum { FREE_TRIES = 3, MOST_DOUBLINGS = 6 };

static int place_of(const Guesses *guesses, uint64_t origin)
{
    int oldest = 0;
    for (int i = 0; i < ORIGINS_REMEMBERED; i++) {
        if (guesses->origins[i].origin == origin)
            return i;
        oldest = guesses->origins[i].next_at < guesses->origins[oldest].next_at ? i : oldest;
    }
    return oldest;
}

Nanos guesses_wait(const Guesses *guesses, uint64_t origin, Nanos now)
{
    int place = place_of(guesses, origin);
    return guesses->origins[place].origin == origin
               ? later(guesses->origins[place].next_at - now, 0)
               : 0;
}

void guesses_note_wrong(Guesses *guesses, uint64_t origin, Nanos now)
{
    int place = place_of(guesses, origin);
    bool known = guesses->origins[place].origin == origin &&
                 now - guesses->origins[place].next_at < FORGIVEN_AFTER;
    int wrong = min_int(known ? guesses->origins[place].wrong + 1 : 1, FREE_TRIES + MOST_DOUBLINGS);
    guesses->origins[place].origin = origin;
    guesses->origins[place].wrong = wrong;
    guesses->origins[place].next_at =
        now + (wrong < FREE_TRIES ? 0 : SECOND << (wrong - FREE_TRIES));
}
