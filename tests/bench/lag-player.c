/* A simulated player of Pete at the far end of a link. It makes no allowance for lag.
 *
 * It sees each picture half a round trip after it was drawn, and its keys take as long to arrive.
 * It plans a route from a picture, and aims each turn at the middle of its window, by the pictures
 * and with jitter. If Pete is seen off the route for a while it stops him, and plans again from
 * there.
 *
 * Usage: lag-player LEVEL FIRST_SEED LAST_SEED [ROUND_TRIP_MS ALLOWED_MS]...
 * It prints a line for each mine, with three numbers for each link: whether the mine was cleared,
 * how many routes were given up, and how many of those Pete had not really left. */
#include "base/numbers.h"
#include "games/pete/bot/beam.h"
#include "games/pete/rules/rules.h"
#include "games/stages.h"
#include "play/live_game.h"

#include <stdio.h>
#include <stdlib.h>

#define FRAME (SECOND / FRAMES_A_SECOND)
#define JITTER (60 * MILLISECOND) /* at most, either way; small errors are the likelier */

enum {
    IN_FLIGHT = 64,
    LONGEST_MINE = 9000,
    DOUBT_FRAMES = 15,  /* off the route for so long, it gives the route up */
    SETTLE_FRAMES = 15, /* and then looks for so long */
    LEAD_FRAMES = 6,    /* from a plan to its first key */
    PLAN_WIDTH = 5,
    TOURS_AT_FIRST = 40,
    TOURS_LATER = 2,
};

typedef struct {
    Nanos at;
    Action action;
} Timed;

typedef struct {
    Rng rng, planning_rng;
    BeamGoal goal;
    Place route[LONGEST_MINE]; /* by the mine's clock */
    int route_end;
    Timed keys[LONGEST_MINE];
    int key_count, keys_sent;
    int doubt, plan_at; /* the second is a clock, or -1 */
    int routes_given_up, false_alarms;
} Player;

static Action action_for(Held held)
{
    return held == HELD_UP     ? ACT_UP
           : held == HELD_DOWN ? ACT_DOWN
           : held == HELD_LEFT ? ACT_LEFT
                               : ACT_RIGHT;
}

static void add_key(Player *player, Action action, Nanos at)
{
    Nanos last = player->key_count ? player->keys[player->key_count - 1].at : 0;
    player->keys[player->key_count++] = (Timed){later(at, last), action};
}

static Nanos jitter(Player *player)
{
    int half = (int)(JITTER / MILLISECOND);
    int late = rng_below(&player->rng, half + 1), early = rng_below(&player->rng, half + 1);
    return (late - early) * MILLISECOND;
}

/* The player keeps to the order in which it meant to take the goodies, for as long as it can see a
 * way to do so. The caller must destroy the beam. */
static Beam *search_from(Player *player, const Pete *game)
{
    Beam *beam = beam_create(game, PLAN_WIDTH);
    BeamStatus status = BEAM_STUCK;
    int tours = player->goal.tour.count ? TOURS_LATER : TOURS_AT_FIRST;
    for (int i = 0; i < tours && status != BEAM_CLEARED; i++) {
        BeamGoal goal = player->goal;
        if (i > 0 || goal.tour.count == 0)
            tour_plan(&goal.tour, game, false, &player->planning_rng);
        status = beam_search(beam, game, &goal, &player->planning_rng);
        if (status == BEAM_CLEARED)
            player->goal = goal;
    }
    return beam;
}

static void plan(Player *player, const Pete *seen, Nanos now)
{
    Pete *game = pete_copy(seen);
    for (int i = 0; i < LEAD_FRAMES || !pete_chooses_next_frame(game); i++) {
        pete_frame(game, 0);
        player->route[game->mine.clock] = game->mine.pete.cell;
    }
    int window = 0;
    Beam *beam = search_from(player, game);
    const Move *moves = beam_route(beam)->moves;
    int count = beam_route(beam)->count;
    for (int i = 0; i < count && (int)game->mine.clock + moves[i].frames < LONGEST_MINE; i++) {
        Nanos choice = now + (game->mine.clock + 1 - seen->mine.clock) * FRAME;
        if (i == 0 || moves[i].held != moves[i - 1].held)
            add_key(player, action_for(moves[i].held),
                    choice - max_int(window, 1) * FRAME / 2 + (i ? jitter(player) : 0));
        window = moves[i].frames;
        for (int frame = 0; frame < window; frame++) {
            pete_frame(game, moves[i].held);
            player->route[game->mine.clock] = game->mine.pete.cell;
        }
    }
    player->route_end = (int)game->mine.clock;
    beam_destroy(beam);
    free(game);
}

static bool is_on_route(const Player *player, const Mine *seen)
{
    int clock = (int)seen->clock;
    for (int at = max_int(clock - STEPS_A_MOVE, 1); at <= min_int(clock + 1, player->route_end);
         at++)
        if (same_place(player->route[at], seen->pete.cell))
            return true;
    return false;
}

static void display(Player *player, const Pete *seen, Nanos now)
{
    int clock = (int)seen->mine.clock;
    if (seen->phase != PHASE_PLAY)
        return;
    if (player->plan_at >= 0 && clock >= player->plan_at) {
        plan(player, seen, now);
        player->plan_at = -1;
        player->doubt = 0;
    } else if (player->plan_at < 0) {
        player->doubt = is_on_route(player, &seen->mine) ? 0 : player->doubt + 1;
        if (player->doubt == DOUBT_FRAMES) {
            player->key_count = player->keys_sent;
            while (player->key_count > 0 && player->keys[player->key_count - 1].at > now)
                player->key_count--;
            add_key(player, ACT_STOP, now);
            player->plan_at = clock + SETTLE_FRAMES;
            player->routes_given_up++;
        }
    }
}

/* One clock serves both ends: a picture is shown to the player at the time that it will arrive. */
static void play_mine(int level, int seed, Nanos round_trip, Nanos allowed)
{
    static Player player;
    Run run = {0};
    Presenter presenter = {0};
    LiveGame live;
    player = (Player){.rng = {(uint64_t)seed}, .goal.mark_cost = USUAL_MARK_COST};
    settings_init(&run.settings, &pete_game);
    settings_put(&run.settings, SETTING_SEED, (uint64_t)seed);
    settings_put(&run.settings, PETE_LEVEL, (uint64_t)level);
    run_begin(&run);
    presenter_start(&presenter, run.game, &run.meta, run.state, 0);
    live_init(&live, &run, &presenter);
    live_set_key_mode(&live, KEYS_LATCH, false);
    live.lag = allowed;
    live_go(&live, FULL_SPEED, SECOND);
    int arrived = 0;
    for (Nanos now = SECOND;
         !run_outcome(&run, 0).interlude && run_outcome(&run, 0).frame < LONGEST_MINE - IN_FLIGHT;
         now += FRAME) {
        for (; arrived < player.keys_sent && player.keys[arrived].at + round_trip / 2 < now;
             arrived++) {
            Nanos at = player.keys[arrived].at + round_trip / 2;
            live_key(&live, (Press){0, player.keys[arrived].action, STROKE_PRESS, at - allowed},
                     at);
        }
        live_advance(&live, now);
        const Mine *settled = &((const Pete *)run.state)->mine;
        if ((int)settled->clock == player.plan_at - SETTLE_FRAMES)
            player.false_alarms += is_on_route(&player, settled);
        if (is_water(settled->ground[TOP_ROW][SHAFT]))
            break; /* planning on in a lost mine would take most of the time */
        Nanos seen_at = now + round_trip / 2;
        display(&player, live_shown(&live), seen_at);
        while (player.keys_sent < player.key_count &&
               player.keys[player.keys_sent].at < seen_at + FRAME)
            player.keys_sent++;
    }
    printf("%d %d %d ", pete_stages.report(run.state).cleared, player.routes_given_up,
           player.false_alarms);
    live_free(&live);
    run_free(&run);
}

static int number_in(const char *word)
{
    return (int)strtol(word, NULL, 10);
}

int main(int count, char **words)
{
    if (count < 6 || count % 2 != 0) {
        fputs("Usage: lag-player LEVEL FIRST_SEED LAST_SEED [ROUND_TRIP_MS ALLOWED_MS]...\n",
              stderr);
        return 2;
    }
    for (int seed = number_in(words[2]); seed <= number_in(words[3]); seed++) {
        for (int i = 4; i < count; i += 2)
            play_mine(number_in(words[1]), seed, number_in(words[i]) * MILLISECOND,
                      number_in(words[i + 1]) * MILLISECOND);
        putchar('\n');
    }
    return 0;
}
