/* Hold, latch and step. */
#include "play/steering.h"

#include <string.h>

#define SLOWEST_REPEAT (100 * MILLISECOND)
#define SHORTEST_DELAY (200 * MILLISECOND)
#define LONGEST_DELAY (720 * MILLISECOND)

enum { TURNS_AHEAD = 3 };

void steering_clear(Steering *steering)
{
    /* The rhythms stay, so that a key held since before is still known for a repeat. */
    *steering = (Steering){.game = steering->game,
                           .mode = steering->mode,
                           .releases = steering->releases,
                           .moves = steering->moves,
                           .shots = steering->shots};
}

/* Returns the time since the same key last came. */
static Nanos keep_rhythm(RepeatDetector *rhythm, Action action, Nanos now)
{
    Nanos gap = rhythm->action == action ? now - rhythm->at : NEVER;
    *rhythm = (RepeatDetector){
        action, now,
        .after_delay = gap >= SHORTEST_DELAY && gap <= LONGEST_DELAY && !rhythm->repeating,
        .repeating = gap < SLOWEST_REPEAT && (rhythm->after_delay || rhythm->repeating)};
    return gap;
}

static void add_tap(Steering *steering, Held held, int most)
{
    if (steering->tap_count >= most)
        steering->tap_count = most - 1;
    steering->taps[steering->tap_count++] = held;
}

/* Of two opposite keys, the later wins. */
static Held ways_down(const Steering *steering)
{
    int across = 0, down = 0;
    for (int i = 0; i < steering->down_count; i++) {
        Held ways = action_ways(steering->down[i]);
        across = held_across(ways) ? held_across(ways) : across;
        down = held_down(ways) ? held_down(ways) : down;
    }
    return held_towards(across, down);
}

static void hold_way(Steering *steering, Action action, Stroke stroke)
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
            add_tap(steering, ways_down(steering), 1);
        else
            add_tap(steering, action_ways(action), TURNS_AHEAD);
    }
}

static void latch_way(Steering *steering, Action action)
{
    if (steering->down_count == 1 && steering->down[0] == action)
        return;
    steering->down[0] = action;
    steering->down_count = 1;
    add_tap(steering, action_ways(action), TURNS_AHEAD);
}

/* A held key must not run up a debt of moves. */
static void step_way(Steering *steering, Held held, bool repeat)
{
    if (!repeat || steering->tap_count == 0)
        add_tap(steering, held, MAX_TAPS);
}

static void tap_fire(Steering *steering)
{
    if (steering->game->info->held_fire && steering->mode == KEYS_LATCH)
        steering->firing = !steering->firing;
    else
        steering->fire_taps++;
}

static void fire_key(Steering *steering, Stroke stroke, Nanos now)
{
    if (steering->mode == KEYS_HOLD)
        steering->firing = stroke != STROKE_RELEASE;
    if (stroke == STROKE_RELEASE)
        return;
    if (steering->mode == KEYS_STEP && steering->game->info->held_fire) {
        steering->fire_taps = 1;
        return;
    }
    if (steering->releases) {
        if (stroke == STROKE_PRESS)
            tap_fire(steering);
        return;
    }
    bool doubted = steering->doubtful_fire_at != 0;
    steering->doubtful_fire_at = 0;
    if (keep_rhythm(&steering->shots, ACT_FIRE, now) < SLOWEST_REPEAT)
        return;
    if (doubted)
        tap_fire(steering);
    if (steering->shots.after_delay)
        steering->doubtful_fire_at = now + SLOWEST_REPEAT;
    else
        tap_fire(steering);
}

void steering_key(Steering *steering, Action action, Stroke stroke, Nanos now)
{
    Held ways = action_ways(action);
    if (held_across(ways) && held_down(ways) && !steering->game->info->diagonals)
        return;
    if (steering->game->turn_based) {
        if (stroke != STROKE_RELEASE && (ways || action == ACT_FIRE))
            step_way(steering, ways ? ways : HELD_FIRE, stroke == STROKE_REPEAT);
    } else if (action == ACT_FIRE) {
        fire_key(steering, stroke, now);
    } else if (ways && steering->mode == KEYS_HOLD) {
        hold_way(steering, action, stroke);
    } else if (stroke == STROKE_RELEASE) {
        return;
    } else if (action == ACT_STOP) {
        steering->down_count = 0;
        steering->tap_count = steering->mode == KEYS_STEP ? 0 : steering->tap_count;
    } else if (ways && steering->mode == KEYS_LATCH) {
        latch_way(steering, action);
    } else if (ways) {
        keep_rhythm(&steering->moves, action, now);
        step_way(steering, ways,
                 steering->releases ? stroke == STROKE_REPEAT : steering->moves.repeating);
    }
}

static Held next_fire(Steering *steering, Nanos now)
{
    if (steering->doubtful_fire_at && now >= steering->doubtful_fire_at) {
        steering->doubtful_fire_at = 0;
        tap_fire(steering);
    }
    /* A press needs a frame without fire before it. */
    bool fire = steering->fire_taps > 0 ? !steering->fired : steering->firing;
    steering->fire_taps -= fire && steering->fire_taps > 0;
    steering->fired = fire;
    return fire ? HELD_FIRE : 0;
}

Held steering_next(Steering *steering, const void *state, int seat, Nanos now)
{
    Held fire = next_fire(steering, now);
    if (steering->tap_count == 0)
        return ways_down(steering) | fire;
    Held held = steering->taps[0] | fire;
    if (!steering->game->acts_on || steering->game->acts_on(state, seat, held))
        memmove(steering->taps, steering->taps + 1, (size_t)--steering->tap_count);
    return held;
}
