/* A simulated player of a match against a bot, in made-up time, behind a link with jitter and then
 * a terminal with a lag of its own.
 *
 * Usage: match-player ROUND_TRIP_MS JITTER_MS TERMINAL_MS. Prints the frames, how many of them
 * moved the player's tank by a correction, and the 95th percentile in ms from a key to its frame.
 */
#include "base/numbers.h"
#include "games/tunneler/tunneler.h"
#include "net/seats.h"
#include "play/prediction.h"

#include <stdio.h>
#include <stdlib.h>

enum { FRAMES = 4000, IN_FLIGHT = 256, MOST_KEYS = FRAMES };

typedef struct {
    struct {
        Nanos at;
        uint64_t frame;
        Controls controls;
    } items[IN_FLIGHT];
    unsigned sent, taken;
    Nanos last_at;
} Wire;

static struct {
    Rng rng;
    Nanos now, round_trip, jitter;
    Wire up, down;
    Match match;
    Point shown[2 * FRAMES]; /* where each frame last had the tank before it was confirmed */
    int waits[MOST_KEYS], keys;
    Nanos key_at;
} world;

/* Each way has half the jitter, either side of its half of the round trip. */
static void send_over(Wire *wire, uint64_t frame, Controls controls)
{
    Nanos delay =
        (world.round_trip - world.jitter + rng_below(&world.rng, 2001) * world.jitter / 1000) / 2;
    wire->last_at = later(wire->last_at, world.now + delay);
    wire->items[wire->sent % IN_FLIGHT].at = wire->last_at;
    wire->items[wire->sent % IN_FLIGHT].frame = frame;
    wire->items[wire->sent++ % IN_FLIGHT].controls = controls;
}

static bool take_from(Wire *wire, uint64_t *frame, Controls *controls)
{
    if (wire->taken == wire->sent || wire->items[wire->taken % IN_FLIGHT].at > world.now)
        return false;
    *frame = wire->items[wire->taken % IN_FLIGHT].frame;
    *controls = wire->items[wire->taken++ % IN_FLIGHT].controls;
    return true;
}

static void send_controls(void *context, uint64_t frame, Held held)
{
    (void)context;
    send_over(&world.up, frame, held);
}

static void send_frame(void *context, const char *replay, size_t length)
{
    (void)context;
    (void)replay;
    (void)length;
    const Tunneler *game = world.match.run.state;
    if (game->frame > 0)
        send_over(&world.down, game->frame, world.match.last_controls);
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void note_picture(const Tunneler *shown, uint64_t *last_frame)
{
    world.shown[shown->frame] = shown->tanks[0].at;
    if (world.key_at && shown->frame > *last_frame) {
        world.waits[world.keys++] = (int)((world.now - world.key_at) / MILLISECOND);
        world.key_at = 0;
    }
    *last_frame = shown->frame;
}

static int play(Prediction *prediction, Tunneler *game)
{
    int corrections = 0;
    Point error = {0};
    for (uint64_t frame, last_frame = 0; game->frame < FRAMES; world.now += MILLISECOND) {
        Controls controls;
        while (take_from(&world.up, &frame, &controls))
            match_queue_change(&world.match, 0, (ControlChange){frame, (Held)controls});
        match_tick(&world.match, world.now);
        while (take_from(&world.down, &frame, &controls)) {
            tunneler_frame(game, controls);
            prediction_confirm(prediction, game, controls, world.now);
            Point at = game->tanks[0].at, shown = world.shown[frame];
            Point now = {(int16_t)(at.x - shown.x), (int16_t)(at.y - shown.y)};
            corrections += shown.x && (now.x || now.y) && (now.x != error.x || now.y != error.y);
            error = now;
        }
        if (game->frame > 0 && !world.key_at && rng_below(&world.rng, 400) == 0) {
            Action action = (Action)(ACT_UP + rng_below(&world.rng, ACT_STOP));
            prediction_key(prediction, game, action, STROKE_PRESS,
                           world.now - prediction->terminal_lag, world.now);
            world.key_at = world.now;
            /* Going back for a late key is the allowance, and no correction by the server. */
            for (frame = game->frame; prediction->terminal_lag && frame <= prediction->newest;
                 frame++)
                world.shown[frame] = (Point){0};
        }
        note_picture(prediction_advance(prediction, game, world.now), &last_frame);
    }
    return corrections;
}

int main(int count, char **words)
{
    Nanos times[3] = {0};
    for (int i = 1; i < count && i <= COUNT_OF(times); i++)
        times[i - 1] = strtol(words[i], NULL, 10) * MILLISECOND;
    world.round_trip = times[0];
    world.jitter = times[1];
    MatchConfig config = {.bots = "normal", .written = send_frame};
    settings_init(&config.settings, &tunneler_game);
    settings_put(&config.settings, SETTING_SEED, 1);
    settings_put(&config.settings, TUNNELER_MAP, MAP_SKIRMISH);
    settings_put(&config.settings, TUNNELER_LIVES, 99);
    match_init(&world.match, &config, &(Problem){0});
    match_set_ready(&world.match, match_take_seat(&world.match, "player", ""), true);
    match_tick(&world.match, 0);

    Tunneler *game = game_copy(&tunneler_game, world.match.run.state);
    Prediction prediction = {&tunneler_game,
                             0,
                             send_controls,
                             .round_trip = times[0] + times[1],
                             .terminal_lag = times[2],
                             .steering = {.game = &tunneler_game, .mode = KEYS_LATCH}};
    int corrections = play(&prediction, game);
    qsort(world.waits, (size_t)world.keys, sizeof *world.waits, compare_ints);
    printf("%d %d %d %d\n", FRAMES, corrections, world.waits[world.keys * 95 / 100],
           (int)game->tanks[0].tally.driven);
    prediction_free(&prediction);
    match_free(&world.match);
    free(game);
    return 0;
}
