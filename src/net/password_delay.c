/* Counts the wrong passwords from each address, and works out how long it must wait. */
#include "net/password_delay.h"

#include "base/numbers.h"

#define FORGIVEN_AFTER (600 * SECOND)

enum { FREE_TRIES = 3, MOST_DOUBLINGS = 6 };

/* Returns the origin's index or, if it is not listed, that of the one quiet for longest. */
static int index_of(const PasswordDelays *password_delays, uint64_t origin)
{
    int oldest = 0;
    for (int i = 0; i < ORIGINS_REMEMBERED; i++) {
        if (password_delays->origins[i].origin == origin)
            return i;
        oldest = password_delays->origins[i].next_at < password_delays->origins[oldest].next_at
                     ? i
                     : oldest;
    }
    return oldest;
}

Nanos password_delay_left(const PasswordDelays *password_delays, uint64_t origin, Nanos now)
{
    int place = index_of(password_delays, origin);
    return password_delays->origins[place].origin == origin
               ? later(password_delays->origins[place].next_at - now, 0)
               : 0;
}

void password_delay_note_wrong(PasswordDelays *password_delays, uint64_t origin, Nanos now)
{
    int place = index_of(password_delays, origin);
    bool known = password_delays->origins[place].origin == origin &&
                 now - password_delays->origins[place].next_at < FORGIVEN_AFTER;
    int wrong =
        min_int(known ? password_delays->origins[place].wrong + 1 : 1, FREE_TRIES + MOST_DOUBLINGS);
    password_delays->origins[place].origin = origin;
    password_delays->origins[place].wrong = wrong;
    password_delays->origins[place].next_at =
        now + (wrong < FREE_TRIES ? 0 : SECOND << (wrong - FREE_TRIES));
}
