/* Runs frames when they are due, and runs the open ones again when a key arrives late. */
#include "play/live_game.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* When more turns than this are waiting, they do not wait for the last turn's animation. */
enum { TURNS_WAITING = 2 };

void live_init(LiveGame *live, Run *run, Presenter *presenter)
{
    *live = (LiveGame){.run = run,
                       .presenter = presenter,
                       .frame_time = run->game->frame_time,
                       .steering = {{.game = run->game}, {.game = run->game}}};
    for (int seat = run->seats - 1; seat >= 0; seat--)
        if (run->meta.players.bots[seat] == SKILL_NONE) {
            live->seat = seat;
            live->humans = live->humans ? MAX_HUMANS : 1;
        }
}

void live_free(LiveGame *live)
{
    free(live->ahead);
    live->ahead = NULL;
}

void live_set_key_mode(LiveGame *live, KeyMode mode, bool has_releases)
{
    for (int player = 0; player < MAX_HUMANS; player++) {
        live->steering[player].mode = mode;
        live->steering[player].has_releases = has_releases;
        live->steering_ahead[player].mode = mode;
        live->steering_ahead[player].has_releases = has_releases;
    }
}

const void *live_shown(const LiveGame *live)
{
    return live->open_frames > 0 ? live->ahead : live->run->state;
}

/* Returns when the open frame with this index, from 0, was due. */
static Nanos time_of(const LiveGame *live, int index)
{
    return live->due - (live->open_frames - index) * live->frame_time;
}

static void steer_by(Steering *steering, Press press)
{
    steering_key(&steering[press.player], press.action, press.stroke, press.seen_at);
}

static Controls controls_of_frame(const LiveGame *live, Steering *steering, const void *state,
                                  int index)
{
    for (int i = 0; i < live->key_count; i++)
        if (live->keys[i].after == index)
            steer_by(steering, live->keys[i].press);
    Controls controls = 0;
    for (int player = 0; player < live->humans; player++) {
        int seat = live->seat + player;
        controls |=
            controls_for(seat, steering_next(&steering[player], state, seat, time_of(live, index)));
    }
    /* With nothing held between mines, each mine's controls are a replay of their own. */
    return live->run->game->outcome(state, live->seat).interlude ? 0 : controls;
}

static void clear_keys_on_death(const LiveGame *live, Steering *steering, const void *state)
{
    for (int player = 0; player < live->humans; player++)
        if (live->run->game->outcome(state, live->seat + player).events & GAME_EVENT_DEATH)
            steering_clear(&steering[player]);
}

static void run_open_frame(LiveGame *live, int index)
{
    Controls controls = controls_of_frame(live, live->steering_ahead, live->ahead, index);
    live->run->game->step(live->ahead, controls);
    clear_keys_on_death(live, live->steering_ahead, live->ahead);
}

/* Runs all of them again, from the settled state. */
static void run_open_frames(LiveGame *live)
{
    const Game *game = live->run->game;
    if (live->open_frames == 0)
        return;
    memcpy(live->steering_ahead, live->steering, sizeof live->steering);
    if (live->ahead)
        memcpy(live->ahead, live->run->state, game->size(live->run->state));
    else
        live->ahead = game_copy(game, live->run->state);
    for (int index = 0; index < live->open_frames; index++)
        run_open_frame(live, index);
}

static void settle_frame(LiveGame *live, Controls controls, Nanos now)
{
    if (!run_frame(live->run, &controls))
        return;
    clear_keys_on_death(live, live->steering, live->run->state);
    presenter_announce(live->presenter, live->run->state, controls, now);
    if (live->settled)
        live->settled(live->context, controls);
}

static void settle_all_but(LiveGame *live, int frames, Nanos now)
{
    for (; live->open_frames > frames; live->open_frames--) {
        Controls controls = controls_of_frame(live, live->steering, live->run->state, 0);
        int kept = 0;
        for (int i = 0; i < live->key_count; i++)
            if (live->keys[i].after-- > 0)
                live->keys[kept++] = live->keys[i];
        live->key_count = kept;
        settle_frame(live, controls, now);
    }
}

/* Call this when no frame is open, so that no key has a frame to wait for. */
static void pass_keys_to_steering(LiveGame *live)
{
    for (int i = 0; i < live->key_count; i++)
        steer_by(live->steering, live->keys[i].press);
    live->key_count = 0;
}

static int frames_seen(const LiveGame *live, Nanos seen_at)
{
    int seen = 0;
    while (seen < live->open_frames && time_of(live, seen) <= seen_at)
        seen++;
    return seen;
}

void live_go(LiveGame *live, int speed, Nanos now)
{
    live->running = true;
    live->frame_time = live->run->game->frame_time * FULL_SPEED / speed;
    live->due = live->sleeps_until = now;
}

static bool has_turn_waiting(const LiveGame *live, int more_than)
{
    return live->run->game->turn_based && live->running &&
           live->steering[0].tap_count > more_than && !run_is_over(live->run);
}

static void take_turn(LiveGame *live, Nanos now)
{
    live_force(live, controls_of_frame(live, live->steering, live->run->state, 0), now);
}

void live_halt(LiveGame *live, Nanos seen_at)
{
    while (has_turn_waiting(live, 0)) /* keys typed before a menu count */
        take_turn(live, seen_at);
    settle_all_but(live, live->open_frames - frames_seen(live, seen_at), live->due);
    live->open_frames = 0;
    pass_keys_to_steering(live);
    for (int player = 0; player < MAX_HUMANS; player++)
        steering_clear(&live->steering[player]);
    live->running = false;
    presenter_silence(live->presenter);
}

void live_key(LiveGame *live, Press press, Nanos now)
{
    if (live->key_count == MAX_OPEN_KEYS)
        settle_all_but(live, 0, now);
    if (live->open_frames == 0) {
        pass_keys_to_steering(live);
        steer_by(live->steering, press);
        return;
    }
    /* No key may pass an earlier one, however the lag has changed between them. */
    int after = max_int(frames_seen(live, press.seen_at),
                        live->key_count ? live->keys[live->key_count - 1].after : 0);
    live->keys[live->key_count].press = press;
    live->keys[live->key_count++].after = after;
    if (after < live->open_frames) {
        live->most_lag = later(live->most_lag, earlier(now - press.seen_at, MOST_LAG));
        run_open_frames(live);
    }
}

static int frames_to_keep_open(const LiveGame *live)
{
    if (!live->run->game->allows_for_lag || live->run->bot_seats || live->lag <= 0)
        return 0;
    return (int)earlier(live->lag / live->frame_time + 2, MOST_LAG / live->frame_time);
}

static void run_one_frame(LiveGame *live, Nanos now)
{
    live->frames++;
    live->late_frames += now - later(live->due, live->sleeps_until) >= live->frame_time;
    live->due += live->frame_time;
    live->open_frames++;
    bool has_state_ahead = live->open_frames > 1;
    settle_all_but(live, frames_to_keep_open(live), now);
    if (has_state_ahead && live->open_frames > 0)
        run_open_frame(live, live->open_frames - 1);
    else
        run_open_frames(live);
    presenter_follow(live->presenter, live_shown(live));

    /* The game can halt here, as these events come long after anything that a key could change. */
    Outcome outcome = live->run->game->outcome(live_shown(live), live->seat);
    if (outcome.over || (outcome.events & GAME_EVENT_FRESH_START) || run_is_over(live->run))
        live_halt(live, NEVER);
}

void live_advance(LiveGame *live, Nanos now)
{
    if (live->run->game->turn_based) {
        while (has_turn_waiting(live, now < live->presenter->lingers_until ? TURNS_WAITING : 0))
            take_turn(live, now);
        return;
    }
    while (live->running && live->due <= now)
        run_one_frame(live, now);
}

void live_skip_pictures(LiveGame *live, int count)
{
    live->sleeps_until = live->due + count * live->frame_time;
}

Nanos live_due(const LiveGame *live, Nanos now)
{
    if (!live->running)
        return NEVER;
    if (!live->run->game->turn_based)
        return later(live->due, live->sleeps_until);
    return earlier(presenter_due(live->presenter, now),
                   has_turn_waiting(live, 0) ? live->presenter->lingers_until : NEVER);
}

void live_force(LiveGame *live, Controls controls, Nanos now)
{
    settle_frame(live, controls, now);
    presenter_follow(live->presenter, live->run->state);
}
