/* Tests the effects that are only for show, and that each picture fills its window. */
#include "base/numbers.h"
#include "export/indexed_image.h"
#include "gfx/flat_picture.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

static int row_with(const char *picture, const char *part)
{
    const char *found = strstr(picture, part);
    int row = 0;
    ck_assert_msg(found, "no '%s' in:\n%.3000s", part, picture);
    for (; picture < found; picture++)
        row += *picture == '\n';
    return row;
}

START_TEST(points_rise_and_give_way_on_a_slow_link)
{
    Scene scene;
    scene_open(&scene, "goodie gem 46 10; goodie ore 80 20; down 48; right 100", 80, 24);
    int first = row_with(scene_at(&scene, 62), "+55");
    ck_assert_int_lt(row_with(scene_at(&scene, 92), "+55"), first);
    scene.canvas.display.slow_link = true;
    ASSERT_LACKS(scene_at(&scene, 92), "+55");
    scene.canvas.display.slow_link = false;
    ASSERT_LACKS(scene_at(&scene, 120), "+55");
    scene_close(&scene);
}
END_TEST

START_TEST(pete_faces_and_swings_and_climbs_out)
{
    Scene scene;
    scene_open(&scene, "big-fuse 0; goodie gem 45 6; left 8; right 8; down 16; right 2; up 90", 80,
               24);
    ASSERT_HAS(scene_at(&scene, 2), "╲☻");
    ASSERT_HAS(scene_at(&scene, 7), "┣☻");
    ASSERT_HAS(scene_at(&scene, 15), "☻┫");
    ck_assert_int_eq(row_with(scene_at(&scene, 100), "☻"), 2);
    scene_close(&scene);
}
END_TEST

START_TEST(a_creature_going_up_always_has_its_eyes)
{
    Scene scene;
    scene_open(&scene, "wait 460", 80, 24);
    for (uint64_t frame = 420; frame < 460; frame++)
        ASSERT_HAS(scene_at(&scene, frame), "ôô");
    scene_close(&scene);
}
END_TEST

START_TEST(night_falls_on_all_the_earth)
{
    Scene scene;
    Colour by_day[20];
    scene_open(&scene, "big-fuse 0; creatures 0; goodie gem 88 21; wait 1800", 80, 24);
    scene.canvas.display.true_colour = _i;
    scene_at(&scene, 1);
    for (int y = 3; y < COUNT_OF(by_day); y++)
        by_day[y] = canvas_cell(&scene.canvas, 10, y)->style.paper;
    scene_at(&scene, 1800);
    for (int y = 3; y < COUNT_OF(by_day); y++)
        ck_assert_int_ne(canvas_cell(&scene.canvas, 10, y)->style.paper, by_day[y]);
    scene_close(&scene);
}
END_TEST

START_TEST(tunneler_grows_with_the_window)
{
    Scene scene;
    int filled = 0;
    scene_open(&scene, "game tunneler; map classic; down 200", 240, 65);
    scene_at(&scene, 200);
    for (int i = 0; i < 240 * 65; i++)
        filled += scene.canvas.cells[i].style.paper != INK_BLACK;
    ck_assert_int_gt(filled, 240 * 65 / 2);
    scene_close(&scene);
}
END_TEST

/* A key that left something out would show a stale piece. */
START_TEST(kept_pieces_give_the_picture_that_fresh_ones_do)
{
    static const char *const replays[] = {
        "seed 3; level 9; down 60; right 200; fire; down 16; left 400; up 30; wait 1900",
        "game dan; seed 2; down 2; right 5; fire; down+left 3; up+left 2; left 4; wait 9",
        "game tunneler; map classic; down 60; right+fire 200; up+left 300"};
    Scene scene;
    SpriteLayer *kept = calloc(1, sizeof *kept), *fresh = calloc(1, sizeof *fresh);
    FlatPicture picture = {0};
    Bitmap second = {0};
    IndexedImage indexed = {0};
    scene_open(&scene, replays[_i], 80, 24);
    uint64_t length = playback_timeline(&scene.playback)->inputs.length;
    for (uint64_t frame = 0; frame < length; frame += 1 + length / 60) {
        scene.canvas.sprite_layer = kept;
        scene_at(&scene, frame);
        flat_picture_update(&picture, kept);
        Bitmap first = picture.bitmap;
        scene.canvas.sprite_layer = fresh;
        scene_at(&scene, frame);
        sprite_layer_flatten(fresh, &second);
        sprite_layer_free(fresh);
        ck_assert_msg(!memcmp(first.pixels, second.pixels,
                              sizeof(Rgb) * (size_t)(first.width * first.height)),
                      "frame %d", (int)frame);
        indexed_take(&indexed, &first, (Rect){0, 0, first.width, first.height}, ZOOM_STEPS);
        ck_assert_int_lt(indexed.colour_count, MOST_COLOURS);
    }
    indexed_free(&indexed);
    flat_picture_free(&picture);
    bitmap_free(&second);
    sprite_layer_free(kept);
    free(kept);
    free(fresh);
    scene_close(&scene);
}
END_TEST

START_TEST(cached_ground_gives_the_picture_that_fresh_ground_does)
{
    static const int sizes[][2] = {{40, 23}, {80, 24}, {160, 46}};
    Scene scene;
    scene_open(&scene, "seed 3; level 9; down 60; right 200; fire; down 16; left 400; wait 900",
               sizes[_i][0], sizes[_i][1]);
    Playback *playback = &scene.playback;
    uint64_t length = playback_timeline(playback)->inputs.length;
    for (uint64_t frame = 0; frame < length; frame += 7) {
        scene_at(&scene, frame);
        Canvas fresh = {.display = scene.canvas.display};
        canvas_resize(&fresh, sizes[_i][0], sizes[_i][1]);
        presenter_draw(&playback->presenter, playback->state, playback->state, NEVER, &fresh);
        for (int y = 0; y < fresh.height; y++)
            ck_assert_msg(canvas_rows_equal(&fresh, y, &scene.canvas, y), "frame %d, row %d",
                          (int)frame, y);
        canvas_free(&fresh);
    }
    scene_close(&scene);
}
END_TEST

void visual_effects_tests(TCase *tests)
{
    tcase_add_test(tests, points_rise_and_give_way_on_a_slow_link);
    tcase_add_test(tests, pete_faces_and_swings_and_climbs_out);
    tcase_add_test(tests, a_creature_going_up_always_has_its_eyes);
    tcase_add_loop_test(tests, night_falls_on_all_the_earth, 0, 2);
    tcase_add_loop_test(tests, cached_ground_gives_the_picture_that_fresh_ground_does, 0, 3);
    tcase_add_test(tests, tunneler_grows_with_the_window);
    tcase_add_loop_test(tests, kept_pieces_give_the_picture_that_fresh_ones_do, 0, 3);
}
