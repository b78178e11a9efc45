/* Turns keys into controls in each of the three key modes: hold, latch and step. */
#include "play/steering.h"

#include <string.h>

/* A burst of fire lasts until a held key's first repeat would usually come. */
#define BURST_TIME (550 * MILLISECOND)

enum { TURNS_AHEAD = 3 };

void steering_clear(Steering *steering)
{
    /* The repeat detectors are kept, so that a key that is still held is not taken for a new press.
     */
    *steering = (Steering){.game = steering->game,
                           .mode = steering->mode,
                           .has_releases = steering->has_releases,
                           .moves = steering->moves,
                           .shots = steering->shots};
}

static void add_tap(Steering *steering, Held held, int most)
{
    if (steering->tap_count >= most)
        steering->tap_count = most - 1;
    steering->taps[steering->tap_count++] = held;
}

/* Of two opposite keys, the later wins. */
static Held held_directions(const Steering *steering)
{
    int across = 0, down = 0;
    for (int i = 0; i < steering->down_count; i++) {
        Held directions = action_ways(steering->down[i]);
        across = held_across(directions) ? held_across(directions) : across;
        down = held_down(directions) ? held_down(directions) : down;
    }
    return held_towards(across, down);
}

static void hold_direction(Steering *steering, Action action, Stroke stroke)
{
    int at = 0;
    while (at < steering->down_count && steering->down[at] != action)
        at++;
    if (stroke == STROKE_RELEASE && at < steering->down_count) {
        memmove(&steering->down[at], &steering->down[at + 1],
                (size_t)(--steering->down_count - at) * sizeof action);
    } else if (stroke != STROKE_RELEASE && at == steering->down_count && at < MAX_KEYS_DOWN) {
        steering->down[steering->down_count++] = action;
        if (steering->game->info->diagonals) /* two keys make one direction, not two in turn */
            add_tap(steering, held_directions(steering), 1);
        else
            add_tap(steering, action_ways(action), TURNS_AHEAD);
    }
}

static void latch_direction(Steering *steering, Action action, bool repeat)
{
    Held ways = action_ways(action);
    if (steering->down_count == 1 && steering->down[0] == action)
        return;
    if (repeat && ways == steering->stopped_from) /* only a new press goes on into a danger */
        return;
    steering->insisted_on = ways == steering->stopped_from ? ways : 0;
    steering->stopped_from = 0;
    steering->down[0] = action;
    steering->down_count = 1;
    add_tap(steering, ways, TURNS_AHEAD);
}

/* A held key's repeats are not queued, or the player would go on moving after letting go. */
static void step_direction(Steering *steering, Held held, bool repeat)
{
    if (!repeat || steering->tap_count == 0)
        add_tap(steering, held, MAX_TAPS);
}

/* Where releases cannot be seen, a tap fires a short burst, and a held key's repeats prolong it. */
static void fire_burst(Steering *steering, Nanos now)
{
    bool is_repeat = detect_repeat(&steering->shots, ACT_FIRE, now) < SLOWEST_REPEAT;
    steering->burst_until = now + (is_repeat ? 2 * SLOWEST_REPEAT : BURST_TIME);
}

static void fire_key(Steering *steering, Stroke stroke, Nanos now)
{
    bool latched_gun = steering->mode == KEYS_LATCH && steering->game->info->held_fire;
    if (steering->mode == KEYS_HOLD || (latched_gun && steering->has_releases))
        steering->firing = stroke != STROKE_RELEASE;
    if (stroke == STROKE_RELEASE)
        return;
    if (steering->mode == KEYS_STEP && steering->game->info->held_fire) {
        steering->fire_taps = 1;
        return;
    }
    if (steering->has_releases) {
        if (stroke == STROKE_PRESS)
            steering->fire_taps++;
        return;
    }
    if (latched_gun) {
        fire_burst(steering, now);
        return;
    }
    bool was_pending = steering->pending_fire_at != 0;
    steering->pending_fire_at = 0;
    if (detect_repeat(&steering->shots, ACT_FIRE, now) < SLOWEST_REPEAT)
        return;
    if (was_pending)
        steering->fire_taps++;
    if (steering->shots.after_delay)
        steering->pending_fire_at = now + SLOWEST_REPEAT;
    else
        steering->fire_taps++;
}

void steering_key(Steering *steering, Action action, Stroke stroke, Nanos now)
{
    Held directions = action_ways(action);
    if (held_across(directions) && held_down(directions) && !steering->game->info->diagonals)
        return;
    if (steering->game->turn_based) {
        if (stroke != STROKE_RELEASE && (directions || action == ACT_FIRE))
            step_direction(steering, directions ? directions : HELD_FIRE, stroke == STROKE_REPEAT);
    } else if (action == ACT_FIRE) {
        fire_key(steering, stroke, now);
    } else if (directions && steering->mode == KEYS_HOLD) {
        hold_direction(steering, action, stroke);
    } else if (stroke == STROKE_RELEASE) {
        return;
    } else if (action == ACT_STOP) {
        steering->down_count = 0;
        steering->tap_count = steering->mode == KEYS_STEP ? 0 : steering->tap_count;
    } else if (directions && steering->mode == KEYS_LATCH) {
        bool is_quick = detect_repeat(&steering->moves, action, now) < SLOWEST_REPEAT;
        latch_direction(steering, action,
                        steering->has_releases ? stroke == STROKE_REPEAT : is_quick);
    } else if (directions) {
        detect_repeat(&steering->moves, action, now);
        step_direction(steering, directions,
                       steering->has_releases ? stroke == STROKE_REPEAT
                                              : steering->moves.repeating);
    }
}

static Held next_fire(Steering *steering, Nanos now)
{
    if (steering->pending_fire_at && now >= steering->pending_fire_at) {
        steering->pending_fire_at = 0;
        steering->fire_taps++;
    }
    /* A press needs a frame without fire before it. */
    bool is_held = steering->firing || now < steering->burst_until;
    bool fire = steering->fire_taps > 0 ? !steering->fired : is_held;
    steering->fire_taps -= fire && steering->fire_taps > 0;
    steering->fired = fire;
    return fire ? HELD_FIRE : 0;
}

/* Keep-going movement must not carry a player into a danger that they have not chosen. */
static void stop_short_of_danger(Steering *steering, const void *state)
{
    if (steering->mode != KEYS_LATCH || !steering->game->leads_into_danger)
        return;
    Held ways = steering->tap_count > 0 ? steering->taps[0] : held_directions(steering);
    Held then = steering->tap_count > 1 ? steering->taps[1] : held_directions(steering);
    if (!ways || ways == steering->insisted_on ||
        !steering->game->leads_into_danger(state, ways, then))
        return;
    steering->stopped_from = ways;
    steering->down_count = steering->tap_count = 0;
}

Held steering_next(Steering *steering, const void *state, int seat, Nanos now)
{
    Held fire = next_fire(steering, now);
    stop_short_of_danger(steering, state);
    if (steering->tap_count == 0)
        return held_directions(steering) | fire;
    Held held = steering->taps[0] | fire;
    if (!steering->game->acts_on || steering->game->acts_on(state, seat, held))
        memmove(steering->taps, steering->taps + 1, (size_t)--steering->tap_count);
    return held;
}
