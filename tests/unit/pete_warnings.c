/* Tests that Pete's picture warns of the flood and the creatures, and warns truly. */
#include "base/numbers.h"
#include "games/pete/draw/forecast.h"
#include "games/pete/rules/rules.h"
#include "unit.h"

#include <string.h>

static const int sizes[][2] = {{40, 14}, {160, 14}, {40, 23},  {80, 23},
                               {80, 24}, {120, 30}, {156, 45}, {240, 65}};

START_TEST(the_flood_is_shown_and_warned_of_at_every_size)
{
    Scene scene;
    scene_open(&scene, "seed 3; right 800", sizes[_i][0], sizes[_i][1]);
    ASSERT_HAS(scene_at(&scene, 105), "Flood starts in 5 s");
    ASSERT_LACKS(scene.text.data, "Dig deep");
    ASSERT_HAS(scene_at(&scene, 450), "Exit floods in 5 s. Dig deep");
    ASSERT_LACKS(scene_at(&scene, 664), "cut you off");
    ASSERT_HAS(scene_at(&scene, 665), "The flood has cut you off.");
    scene_close(&scene);
}
END_TEST

START_TEST(the_small_map_is_there_if_there_is_room_and_else_on_a_key)
{
    Scene scene;
    scene_open(&scene, "seed 3; down 400", sizes[_i][0], sizes[_i][1]);
    bool has_room = sizes[_i][0] >= 120;
    ck_assert_int_eq(!!strstr(scene_at(&scene, 10), "━ Exit ━"), has_room);
    scene.playback.presenter.view.options.small_map = true;
    ASSERT_HAS(scene_at(&scene, 10), "━ Exit ━");
    scene_close(&scene);
}
END_TEST

START_TEST(things_out_of_sight_are_pointed_to_and_refusals_explained_once)
{
    Scene scene;
    scene_open(&scene, "seed 3; right 800", 80, 24);
    ASSERT_LACKS(scene_at(&scene, 340), "◄&");
    ASSERT_HAS(scene_at(&scene, 360), "◄&");
    scene_close(&scene);

    scene_open(&scene, "big-fuse 0; goodie gem 80 5; right 8; down 400; right 280; down 10", 80,
               24);
    ASSERT_HAS(scene_at(&scene, 20), "cannot widen a tunnel");
    ASSERT_LACKS(scene_at(&scene, 400), "cannot widen a tunnel");
    ASSERT_HAS(scene_at(&scene, 698), "All found!");
    ASSERT_HAS(scene.text.data, "◄ Exit");
    scene_close(&scene);
}
END_TEST

START_TEST(the_charge_is_marked_and_the_flood_counted_down_until_it_comes)
{
    Scene scene;
    scene_open(&scene, "wait 400", sizes[_i][0], sizes[_i][1]);
    const Pete *game = scene.playback.state;
    uint64_t frame = 0;
    for (; scene_at(&scene, frame) && !game->mine.flood.begun; frame += 7) {
        ASSERT_HAS(scene.text.data, " Charge");
        ASSERT_HAS(scene.text.data, "Flood starts in");
    }
    ck_assert_uint_gt(frame, 250);
    ASSERT_LACKS(scene.text.data, " Charge");
    ASSERT_HAS(scene.text.data, "Exit floods in");
    scene_close(&scene);
}
END_TEST

START_TEST(arrows_point_to_the_goodies_that_are_out_of_view)
{
    Scene scene;
    scene_open(&scene, "big-fuse 0; goodie gem 5 9; goodie gem 80 6; goodie gem 40 20; wait", 80,
               24);
    scene_at(&scene, 1);
    ck_assert_uint_eq(canvas_cell(&scene.canvas, 0, 9)->glyph, U'◄');
    ck_assert_uint_eq(canvas_cell(&scene.canvas, 79, 6)->glyph, U'►');
    ASSERT_LACKS(scene.text.data, "▼");
    canvas_resize(&scene.canvas, 80, 14);
    ASSERT_HAS(scene_at(&scene, 1), "▼");
    scene_close(&scene);
}
END_TEST

START_TEST(a_death_is_explained_and_nothing_names_dynamite_that_pete_lacks)
{
    Scene scene;
    scene_open(&scene, "sticks 0; goodie gem 5 9; down 128; wait 10; down 200", 120, 30);
    ASSERT_HAS(scene_at(&scene, 138), "The charge below will kill you");
    ASSERT_LACKS(scene.text.data, "ynamite");
    ASSERT_HAS(scene_at(&scene, 300), "The charge at the bottom of the shaft blew up.");
    ASSERT_LACKS(scene.text.data, "ynamite");
    scene_close(&scene);
}
END_TEST

START_TEST(the_viewer_shows_a_creatures_ways_and_so_the_slips)
{
    Scene original, fixed;
    scene_open(&original, "wait 400", 80, 24);
    scene_open(&fixed, "rules fixed; wait 400", 80, 24);
    original.playback.presenter.view.options.insight =
        fixed.playback.presenter.view.options.insight = 1;
    ASSERT_HAS(scene_at(&fixed, 400), "↘");
    ASSERT_HAS(scene_at(&original, 400), "↗");
    ASSERT_LACKS(original.text.data, "↘");
    scene_close(&original);
    scene_close(&fixed);
}
END_TEST

static Held wander(Rng *rng, Held held)
{
    return rng_below(rng, 40) ? held : (Held)(1 << rng_below(rng, WAYS));
}

/* With nothing more dug, the exit floods in the very second that was forecast. */
START_TEST(the_forecast_comes_true)
{
    Script *script = play("creatures 0; level 3");
    Pete *game = script->run.state;
    Rng rng = {(uint64_t)_i};
    Held held = HELD_DOWN;
    for (int frame = rng_below(&rng, 300); frame > 0 || game->mine.pete.moving; frame--)
        pete_frame(game, held = frame > 0 ? wander(&rng, held) : 0);
    int seconds = forecast_flood(game).exit_floods_in, frames = 0;
    game->mine.pete.cell = (Place){1, TOP_ROW}; /* out of the water's way */
    for (; !is_water(game->mine.ground[TOP_ROW][SHAFT]); frames++)
        ck_assert(pete_frame(game, 0) && game->phase == PHASE_PLAY);
    ck_assert_int_eq(seconds, seconds_in(frames));
    script_destroy(script);
}
END_TEST

START_TEST(a_mine_that_is_cleared_was_never_called_lost)
{
    Run run = {0};
    settings_init(&run.settings, &pete_game);
    settings_put(&run.settings, SETTING_SEED, (uint64_t)_i);
    settings_put(&run.settings, PETE_LEVEL, 1 + 3 * (uint64_t)_i);
    run_begin(&run);
    run_seat_bot(&run, 0, SKILL_HARD);
    for (Controls controls = 0; !run_outcome(&run, 0).interlude; run_frame(&run, &controls))
        ck_assert(!is_mine_lost(run.state));
    ck_assert_uint_eq(run_outcome(&run, 0).events, GAME_EVENT_LEVEL_DONE);
    run_free(&run);
}
END_TEST

START_TEST(a_goodie_with_water_all_round_it_loses_the_mine_while_the_exit_is_dry)
{
    Script *script =
        play("creatures 0; goodie gem 50 21; down 120; right 80; down 16; right 8; up 60");
    while (!is_mine_lost(script->run.state))
        ck_assert(pete_frame(script->run.state, 0));
    const Mine *mine = &((const Pete *)script->run.state)->mine;
    ck_assert(is_water(mine->ground[21][54]));
    ck_assert_int_ge(mine->flood.mark, 19);
    script_destroy(script);
}
END_TEST

void pete_warnings_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_flood_is_shown_and_warned_of_at_every_size, 0, COUNT_OF(sizes));
    tcase_add_loop_test(tests, the_small_map_is_there_if_there_is_room_and_else_on_a_key, 0,
                        COUNT_OF(sizes));
    tcase_add_test(tests, things_out_of_sight_are_pointed_to_and_refusals_explained_once);
    tcase_add_loop_test(tests, the_charge_is_marked_and_the_flood_counted_down_until_it_comes, 0,
                        COUNT_OF(sizes));
    tcase_add_test(tests, arrows_point_to_the_goodies_that_are_out_of_view);
    tcase_add_test(tests, a_death_is_explained_and_nothing_names_dynamite_that_pete_lacks);
    tcase_add_test(tests, the_viewer_shows_a_creatures_ways_and_so_the_slips);
    tcase_add_loop_test(tests, the_forecast_comes_true, 0, 12);
    tcase_add_loop_test(tests, a_mine_that_is_cleared_was_never_called_lost, 0, 6);
    tcase_add_test(tests, a_goodie_with_water_all_round_it_loses_the_mine_while_the_exit_is_dry);
}
