/* Tests the words and marks that the games put on and around their pictures. */
#include "games/tunneler/tunneler.h"
#include "unit.h"

static void open_as_player(Scene *scene, const char *replay, int width)
{
    scene_open(scene, replay, width, 24);
    scene->playback.presenter.view.text.keys.menu = "[Esc]";
}

START_TEST(petes_counters_fit_the_narrowest_window)
{
    Scene scene;
    scene_open(&scene, "wait", LEAST_WIDTH, LEAST_HEIGHT);
    ASSERT_HAS(scene_at(&scene, 1), "♥♥♥ Dynamite 5 Found 0/12 Score 0");
    scene.canvas.display.utf8 = false;
    ASSERT_HAS(scene_at(&scene, 1), "Lives 3 Dynamite 5 Found 0/12 Score 0");
    scene_close(&scene);
}
END_TEST

START_TEST(the_x2_shows_no_points_of_its_own)
{
    Scene scene;
    scene_open(&scene, "goodie x2 46 10; goodie ore 80 20; down 48; right 100", 80, 24);
    for (uint64_t frame = 50; frame < 110; frame++)
        ASSERT_LACKS(scene_at(&scene, frame), "+0");
    ASSERT_HAS(scene.text.data, "Score 0 x2");
    scene_close(&scene);
}
END_TEST

START_TEST(dans_marks_are_explained_in_one_line)
{
    Scene scene;
    open_as_player(&scene, "game dan; seed 7; levels 5; down 5", _i ? 80 : LEAST_WIDTH);
    ASSERT_HAS(scene_at(&scene, 0), "• = dig");
    ASSERT_LACKS(scene.text.data, "needs a ladder");
    ASSERT_HAS(scene_at(&scene, 5), "• = dig  H = needs a ladder");
    ASSERT_HAS(scene.text.data, "Carrying 1");
    scene_close(&scene);
}
END_TEST

START_TEST(a_noise_says_in_words_whose_it_is)
{
    Scene scene;
    open_as_player(&scene, "game tunneler; players 4; teams on; map classic; wait", 80);
    Tank *tanks = ((Tunneler *)scene.playback.state)->tanks;
    tanks[1].at = (Point){(int16_t)(tanks[0].at.x - 100), tanks[0].at.y};
    tanks[2].at = (Point){(int16_t)(tanks[0].at.x + 100), tanks[0].at.y};
    tanks[1].digging_heard = tanks[2].firing_heard = 1;
    ASSERT_HAS(scene_at(&scene, 0), "Ally 2 heard ←");
    ASSERT_HAS(scene.text.data, "Enemy 3 firing →");
    scene_close(&scene);
}
END_TEST

START_TEST(a_tank_that_runs_out_of_energy_is_told_where_to_refuel)
{
    Scene scene;
    open_as_player(&scene, "game tunneler; map classic; down 60; down+fire 2000", 80);
    const Tunneler *game = scene.playback.state;
    while (!game->last_death.frame)
        ck_assert(playback_step(&scene.playback, 0));
    ASSERT_HAS(scene_at(&scene, 0), "You ran out of energy. Refuel in any base.");
    scene_close(&scene);
}
END_TEST

void status_lines_tests(TCase *tests)
{
    tcase_add_test(tests, petes_counters_fit_the_narrowest_window);
    tcase_add_test(tests, the_x2_shows_no_points_of_its_own);
    tcase_add_loop_test(tests, dans_marks_are_explained_in_one_line, 0, 2);
    tcase_add_test(tests, a_noise_says_in_words_whose_it_is);
    tcase_add_test(tests, a_tank_that_runs_out_of_energy_is_told_where_to_refuel);
}
