/* Tests how keys become controls, with simulated time. */
#include "play/steering.h"
#include "games/tunneler/tunneler.h"
#include "unit.h"

typedef struct {
    Script *script;
    Steering steering;
    Nanos now;
} Player;

static Player start_player(const char *replay, KeyMode mode, bool has_releases)
{
    Script *script = play(replay);
    return (Player){
        script, {.game = script->run.game, .mode = mode, .has_releases = has_releases}, SECOND};
}

static Player start_in_mine(KeyMode mode)
{
    return start_player("creatures 0; goodie gem 88 21", mode, mode == KEYS_HOLD);
}

static void pass(Player *player, int frames)
{
    for (; frames > 0; frames--, player->now += player->steering.game->frame_time) {
        Controls held = steering_next(&player->steering, player->script->run.state, 0, player->now);
        run_frame(&player->script->run, &held);
    }
}

static void tap(Player *player, Action action, int frames_after)
{
    steering_key(&player->steering, action, STROKE_PRESS, player->now);
    if (player->steering.has_releases)
        steering_key(&player->steering, action, STROKE_RELEASE, player->now);
    pass(player, frames_after);
}

/* As a plain terminal sends it: once, nothing for half a second, and then quickly. */
static void hold_down(Player *player, Action action)
{
    tap(player, action, 26);
    for (int i = 0; i < 20; i++)
        tap(player, action, 2);
}

static void finish(Player *player, const char *expectation)
{
    play_on(player->script, expectation);
    script_destroy(player->script);
}

START_TEST(short_taps_and_quick_turns_are_all_made)
{
    Player player = start_in_mine((KeyMode)_i);
    tap(&player, ACT_DOWN, 3);
    tap(&player, ACT_RIGHT, 1);
    if (_i == KEYS_LATCH)
        tap(&player, ACT_STOP, 0);
    pass(&player, 40);
    finish(&player, "expect pete [45,5]");
}
END_TEST

START_TEST(a_latch_survives_fire_and_reverses_at_once)
{
    Player player = start_in_mine(KEYS_LATCH);
    tap(&player, ACT_RIGHT, 10);
    hold_down(&player, ACT_FIRE);
    play_on(player.script, "expect sticks 4; expect pete [54,4]");
    tap(&player, ACT_LEFT, 14);
    finish(&player, "expect pete [52,4]");
}
END_TEST

START_TEST(a_second_tap_of_fire_is_not_taken_for_a_repeat)
{
    Player player = start_in_mine(KEYS_LATCH);
    tap(&player, ACT_RIGHT, 0);
    tap(&player, ACT_FIRE, 26);
    tap(&player, ACT_FIRE, 10);
    finish(&player, "expect sticks 3");
}
END_TEST

START_TEST(a_held_key_runs_up_no_debt_of_steps)
{
    Player player = start_in_mine(KEYS_STEP);
    hold_down(&player, ACT_RIGHT);
    pass(&player, 100);
    finish(&player, "expect pete [51,4]");
}
END_TEST

START_TEST(keep_going_stops_short_of_the_charge_until_a_second_press)
{
    Player player = start_player("creatures 0; goodie gem 88 21", KEYS_LATCH, _i);
    tap(&player, ACT_DOWN, 180);
    play_on(player.script, "expect pete [44,20]");
    tap(&player, ACT_DOWN, 100);
    finish(&player, "expect pete [44,21]; expect death explosion");
}
END_TEST

START_TEST(a_key_that_is_still_held_does_not_go_on_into_the_charge)
{
    Player player = start_in_mine(KEYS_LATCH);
    tap(&player, ACT_DOWN, 26);
    for (int i = 0; i < 80; i++)
        tap(&player, ACT_DOWN, 2);
    play_on(player.script, "expect pete [44,20]");
    tap(&player, ACT_LEFT, 16);
    finish(&player, "expect pete [42,20]");
}
END_TEST

START_TEST(a_tap_of_a_tanks_gun_is_a_short_burst)
{
    Player player = start_player("game tunneler; map classic", KEYS_LATCH, _i);
    const Tally *tally = &((const Tunneler *)player.script->run.state)->tanks[0].tally;
    tap(&player, ACT_FIRE, 300);
    ck_assert_uint_ge(tally->shots, 1);
    ck_assert_uint_le(tally->shots, 6);
    script_destroy(player.script);
}
END_TEST

START_TEST(a_tank_fires_for_as_long_as_the_key_repeats)
{
    Player player = start_player("game tunneler; map classic", KEYS_LATCH, false);
    tap(&player, ACT_FIRE, 9);
    for (int i = 0; i < 40; i++) {
        ck_assert(player.steering.fired);
        tap(&player, ACT_FIRE, 1);
    }
    pass(&player, 5);
    ck_assert(!player.steering.fired);
    script_destroy(player.script);
}
END_TEST

void steering_tests(TCase *tests)
{
    tcase_add_loop_test(tests, keep_going_stops_short_of_the_charge_until_a_second_press, 0, 2);
    tcase_add_test(tests, a_key_that_is_still_held_does_not_go_on_into_the_charge);
    tcase_add_loop_test(tests, a_tap_of_a_tanks_gun_is_a_short_burst, 0, 2);
    tcase_add_test(tests, a_tank_fires_for_as_long_as_the_key_repeats);
    tcase_add_loop_test(tests, short_taps_and_quick_turns_are_all_made, KEYS_HOLD, KEYS_STEP + 1);
    tcase_add_test(tests, a_latch_survives_fire_and_reverses_at_once);
    tcase_add_test(tests, a_second_tap_of_fire_is_not_taken_for_a_repeat);
    tcase_add_test(tests, a_held_key_runs_up_no_debt_of_steps);
}
