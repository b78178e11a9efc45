/* Tests Pete's rules, one by one. */
#include "base/numbers.h"
#include "games/pete/rules/rules.h"
#include "unit.h"

#include <stdlib.h>

#define QUIET "creatures 0; goodie nugget 88 21;"

static const char *const rules[] = {
    /* Figures measured on the original. */
    "wait 254; expect sound fuse; wait; expect sound explosion",
    "wait 349; expect creatures []; wait; expect creatures [[44,21]]",
    "wait 612; expect phase play; wait; expect death creature",
    "creatures 0; wait 665; expect phase play; wait; expect death water",
    "wait 344; expect mark 21; wait; expect mark 20; wait 99; expect mark 16; wait; expect mark 15",
    QUIET "down 64; expect pete [44,12]",
    QUIET "level 10; down 64; expect pete [44,20]",
    "level 7; expect goodies 29",
    "level 8; expect goodies 27",
    /* Moving: opposites cancel, across comes first, the edges hold, no hole is square. */
    QUIET "left+right+down 2; expect pete [44,5]",
    QUIET "right+down 2; expect pete [45,4]; expect sound fuse",
    QUIET "up 20; expect pete [44,4]",
    QUIET "level 16; left 180; expect pete [1,4]",
    QUIET "right 8; down 20; expect pete [45,4]",
    /* Dynamite: a press lays one, on plain tunnel only; it kills; a kill scores. */
    QUIET "fire 9; right+fire 30; expect sticks 4; right; fire; expect sticks 3",
    QUIET "fire; wait; fire; expect sticks 4",
    QUIET "fire; wait 119; expect phase play; wait; expect death explosion",
    "goodie nugget 88 4; down 40; wait 340; fire; up 60; wait 110; expect score 150",
    /* Goodies: whole, doubled after the x2, and the last bump of a step. */
    QUIET "goodie money-bag 45 4; right 3; expect score 70; expect sound goodie; right 20; expect "
          "score 70",
    QUIET "goodie x2 45 4; goodie gem 47 4; right 30; expect score 110",
    "goodie nugget 46 4; goodie pebble 45 5; right 8; right+down 2; wait 2; expect score 35",
    "level 6; goodie vein 45 4; wait 47; right 3; expect death face",
    /* Between mines. */
    QUIET "fire; wait 120; wait 161; expect phase dying; expect men 2; wait; expect men 1; expect "
          "clock 0; expect sticks 5",
    "creatures 0; wait 9000; expect phase over; expect men 0; expect frame 2484",
    "goodie gem 45 4; right 2; up; expect phase level-end; expect sound level-end; wait 69; expect "
    "score 55;"
    "wait; expect score 105; expect sound bonus; wait 319; expect level 1; wait; expect level 2; "
    "expect score 305",
    "level 16; goodie gem 45 4; right; up; wait 808; expect clock 0; expect level 16",
    /* A length counts the frame in which the effect starts; a higher one hides a lower. */
    QUIET "goodie gem 45 4; right 3; wait 13; expect sound goodie; wait; expect sound fuse",
    QUIET "fire; wait 139; expect sound explosion; wait; expect sound death; wait 91; expect sound "
          "death; wait; expect sound null",
    QUIET "wait 280; right 2; expect sound dig",
};

START_TEST(a_rule_holds)
{
    expect_of(rules[_i]);
}
END_TEST

START_TEST(the_big_charge_becomes_the_flood)
{
    static const struct {
        const char *frames;
        Ground ground;
    } story[] = {{"wait 254", GROUND_STICK},
                 {"wait", GROUND_EXPLOSION},
                 {"wait 69", GROUND_EXPLOSION},
                 {"wait", GROUND_FILLING + WAY_UP},
                 {"wait 20", GROUND_WATER}};
    Script *script = play("");
    const Pete *game = script->run.state;
    for (int i = 0; i < COUNT_OF(story); i++) {
        play_on(script, story[i].frames);
        ck_assert_int_eq(game->mine.ground[BOTTOM_ROW][SHAFT], story[i].ground);
    }
    script_destroy(script);
}
END_TEST

START_TEST(digging_beside_full_water_lets_it_in)
{
    Script *script = play(QUIET "right 16; down 120; wait 280; left 8; right 8");
    Pete *game = script->run.state;
    ck_assert_int_eq(game->mine.ground[19][SHAFT], GROUND_BRIMMING + WAY_RIGHT);
    play_on(script, "wait 20");
    ck_assert(is_water(game->mine.ground[19][SHAFT + 1]));
    script_destroy(script);
}
END_TEST

START_TEST(each_ten_thousand_gives_a_man)
{
    Script *script = play("goodie gem 45 4");
    ((Pete *)script->run.state)->score = 19945;
    play_on(script, "right 3; expect score 20000; expect men 3");
    script_destroy(script);
}
END_TEST

START_TEST(creatures_are_quicker_at_night)
{
    Script *script = play("");
    Pete *game = script->run.state;
    for (int step = 0; step < DAY_STEPS; step++) {
        game->mine.clock = (uint32_t)step * DAY_STEP_FRAMES;
        step_creatures(game);
        ck_assert_uint_eq(game->mine.creatures_step_at - game->mine.clock,
                          (step >= 6 && step <= 9 ? 3 : 4));
    }
    script_destroy(script);
}
END_TEST

/* How often, in a thousand, a creature at a fork goes down towards Pete instead of up. */
static int turns_towards_pete(const char *settings)
{
    Script *script = play(settings);
    Pete *game = script->run.state;
    int towards = 0;
    game->mine.pete.cell = (Place){SHAFT, 20};
    for (int i = 0; i < 1000; i++) {
        game->mine.creatures[0] = (Figure){{SHAFT, 10}, WAY_LEFT, LAST_STEP, true};
        step_creatures(game);
        towards += game->mine.creatures[0].way == WAY_DOWN;
    }
    script_destroy(script);
    return towards;
}

START_TEST(only_fixed_rules_chase_down_a_column)
{
    /* Wandering goes down 1 time in 4; chasing 5 times in 8 makes that 23 in 32. */
    ck_assert_int_lt(abs(turns_towards_pete("rules original") - 250), 50);
    ck_assert_int_lt(abs(turns_towards_pete("rules fixed") - 719), 50);
}
END_TEST

void pete_rules_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_rule_holds, 0, COUNT_OF(rules));
    tcase_add_test(tests, the_big_charge_becomes_the_flood);
    tcase_add_test(tests, digging_beside_full_water_lets_it_in);
    tcase_add_test(tests, each_ten_thousand_gives_a_man);
    tcase_add_test(tests, creatures_are_quicker_at_night);
    tcase_add_test(tests, only_fixed_rules_chase_down_a_column);
}
