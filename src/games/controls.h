/* The controls that the players hold in one frame. They are the only input to any game. */
#ifndef PROSPECTOR_GAMES_CONTROLS_H
#define PROSPECTOR_GAMES_CONTROLS_H

#include <stdint.h>

enum { MAX_SEATS = 8 };

enum {
    HELD_UP = 1,
    HELD_DOWN = 2,
    HELD_LEFT = 4,
    HELD_RIGHT = 8,
    HELD_FIRE = 16,
    HELD_WAYS = HELD_UP | HELD_DOWN | HELD_LEFT | HELD_RIGHT,
};

typedef uint8_t Held;      /* one seat's controls */
typedef uint64_t Controls; /* a byte for each seat, from seat 0 at the low end */

static inline Held controls_of(Controls controls, int seat)
{
    return (Held)(controls >> (8 * seat));
}

static inline Controls controls_for(int seat, Held held)
{
    return (Controls)held << (8 * seat);
}

/* These two return -1 (left or up), 0 or 1 (right or down). Opposite controls cancel out. */
static inline int held_across(Held held)
{
    return !!(held & HELD_RIGHT) - !!(held & HELD_LEFT);
}

static inline int held_down(Held held)
{
    return !!(held & HELD_DOWN) - !!(held & HELD_UP);
}

/* Returns the controls for a direction, which is given by the signs of the two numbers. */
static inline Held held_towards(int across, int down)
{
    return (Held)((across < 0 ? HELD_LEFT : 0) | (across > 0 ? HELD_RIGHT : 0) |
                  (down < 0 ? HELD_UP : 0) | (down > 0 ? HELD_DOWN : 0));
}

#endif
