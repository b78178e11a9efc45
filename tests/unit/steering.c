/* Tests how keys become controls, with simulated time. */
#include "play/steering.h"
#include "unit.h"

typedef struct {
    Script *script;
    Steering steering;
    Nanos now;
} Player;

static Player sit_down(KeyMode mode)
{
    Script *script = play("creatures 0; goodie gem 88 21");
    return (Player){
        script, {.game = script->run.game, .mode = mode, .releases = mode == KEYS_HOLD}, SECOND};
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
    if (player->steering.releases)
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
    Player player = sit_down((KeyMode)_i);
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
    Player player = sit_down(KEYS_LATCH);
    tap(&player, ACT_RIGHT, 10);
    hold_down(&player, ACT_FIRE);
    play_on(player.script, "expect sticks 4; expect pete [54,4]");
    tap(&player, ACT_LEFT, 14);
    finish(&player, "expect pete [52,4]");
}
END_TEST

START_TEST(a_second_tap_of_fire_is_not_taken_for_a_repeat)
{
    Player player = sit_down(KEYS_LATCH);
    tap(&player, ACT_RIGHT, 0);
    tap(&player, ACT_FIRE, 26);
    tap(&player, ACT_FIRE, 10);
    finish(&player, "expect sticks 3");
}
END_TEST

START_TEST(a_held_key_runs_up_no_debt_of_steps)
{
    Player player = sit_down(KEYS_STEP);
    hold_down(&player, ACT_RIGHT);
    pass(&player, 100);
    finish(&player, "expect pete [51,4]");
}
END_TEST

void steering_tests(TCase *tests)
{
    tcase_add_loop_test(tests, short_taps_and_quick_turns_are_all_made, KEYS_HOLD, KEYS_STEP + 1);
    tcase_add_test(tests, a_latch_survives_fire_and_reverses_at_once);
    tcase_add_test(tests, a_second_tap_of_fire_is_not_taken_for_a_repeat);
    tcase_add_test(tests, a_held_key_runs_up_no_debt_of_steps);
}
