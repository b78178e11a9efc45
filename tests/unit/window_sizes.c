/* Tests that each game's picture works in a low window, and makes use of a large one. */
#include "base/numbers.h"
#include "games/status_text.h"
#include "gfx/sprite_layer.h"
#include "gfx/terminal_cell.h"
#include "gfx/zoom.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_WIDTH = 9, CELL_HEIGHT = 19 };

static const struct {
    const char *replay;
    uint64_t frames;
} samples[] = {
    {"seed 3; down 60; right 200; down 40", 300},
    {"game dan; seed 7; down 10", 10},
    {"game tunneler; map classic; down 120", 120},
    {"game tunneler; map classic\nmeta without chart\ndown 120", 120},
};

static void draw_at_size(Scene *scene, int width, int height)
{
    canvas_resize(&scene->canvas, width, height);
    scene_at(scene, scene->playback.frame);
}

static SpriteLayer *give_pixels(Scene *scene)
{
    SpriteLayer *sprite_layer = scene->canvas.sprite_layer = calloc(1, sizeof *sprite_layer);
    sprite_layer->cell_width = CELL_WIDTH;
    sprite_layer->cell_height = CELL_HEIGHT;
    return sprite_layer;
}

static void close_scene(Scene *scene)
{
    if (scene->canvas.sprite_layer)
        sprite_layer_free(scene->canvas.sprite_layer);
    free(scene->canvas.sprite_layer);
    scene_close(scene);
}

/* Counts the characters that lie in an empty band or corner. The gaps between words are not such.
 */
static int count_wasted(const bool *is_blank, int width, int height)
{
    static const Rect holes[] = {{0, 0, 16, 4}, {0, 0, 1, 20}, {0, 0, 80, 2}};
    bool *is_wasted = calloc((size_t)width * (size_t)height, sizeof *is_wasted);
    int *blanks = calloc(((size_t)width + 1) * ((size_t)height + 1), sizeof *blanks), wasted = 0;
#define BLANKS(x, y) blanks[(y) * (width + 1) + (x)] /* how many lie above and to the left */
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            BLANKS(x + 1, y + 1) =
                is_blank[y * width + x] + BLANKS(x, y + 1) + BLANKS(x + 1, y) - BLANKS(x, y);
    for (const Rect *hole = holes; hole < holes + COUNT_OF(holes); hole++)
        for (int y = 0, bottom = hole->height; bottom <= height; y++, bottom++)
            for (int x = 0, right = hole->width; right <= width; x++, right++) {
                int count =
                    BLANKS(right, bottom) - BLANKS(x, bottom) - BLANKS(right, y) + BLANKS(x, y);
                for (int row = y; row < bottom && count == hole->width * hole->height; row++)
                    memset(&is_wasted[row * width + x], true, (size_t)hole->width);
            }
#undef BLANKS
    for (int i = 0; i < width * height; i++)
        wasted += is_wasted[i];
    free(blanks);
    free(is_wasted);
    return wasted;
}

static int percent_used_by_text(const Canvas *canvas)
{
    int count = canvas->width * canvas->height;
    bool *is_blank = calloc((size_t)count, sizeof *is_blank);
    for (int i = 0; i < count; i++) {
        Cell cell = canvas->cells[i];
        is_blank[i] =
            cell.glyph == ' ' && (cell.style.paper == INK_BLACK || cell.style.paper == INK_PANEL);
    }
    int used = count - count_wasted(is_blank, canvas->width, canvas->height);
    free(is_blank);
    return 100 * used / count;
}

static int percent_used_by_pixels(const Canvas *canvas)
{
    const SpriteLayer *sprite_layer = canvas->sprite_layer;
    int width = sprite_layer->small_text.width, height = sprite_layer->small_text.height;
    bool *is_blank = malloc((size_t)width * (size_t)height);
    Rgb panel = colour_rgb(INK_PANEL);
    Bitmap bitmap = {0};
    memset(is_blank, true, (size_t)width * (size_t)height);
    sprite_layer_flatten(sprite_layer, &bitmap);
    for (int y = 0; y < bitmap.height; y++)
        for (int x = 0; x < bitmap.width; x++)
            if (bitmap.pixels[y * bitmap.width + x] != 0 &&
                bitmap.pixels[y * bitmap.width + x] != panel)
                is_blank[y / LETTER_HEIGHT * width + x / LETTER_WIDTH] = false;
    Rect letter = rect_zoomed((Rect){0, 0, LETTER_WIDTH, LETTER_HEIGHT}, sprite_layer->zoom);
    int used =
        (width * height - count_wasted(is_blank, width, height)) * letter.width * letter.height;
    free(is_blank);
    bitmap_free(&bitmap);
    return used / (canvas->width * CELL_WIDTH * canvas->height * CELL_HEIGHT / 100);
}

START_TEST(at_least_85_percent_of_a_window_is_used)
{
    static const int widths[] = {80, 86, 90, 91, 100, 109, 110, 120, 132, 155, 156, 160, 190, 240};
    static const int heights[] = {24, 27, 30, 33, 36, 44, 46, 54, 67};
    bool has_pixels = _i % 2;
    Scene scene;
    Text faults = {0};
    scene_open(&scene, samples[_i / 2].replay, 80, 24);
    scene_at(&scene, samples[_i / 2].frames);
    if (has_pixels)
        give_pixels(&scene);
    for (int i = 0; i < COUNT_OF(widths) * COUNT_OF(heights); i++) {
        int width = widths[i / COUNT_OF(heights)], height = heights[i % COUNT_OF(heights)];
        draw_at_size(&scene, width, height);
        int used = has_pixels ? percent_used_by_pixels(&scene.canvas)
                              : percent_used_by_text(&scene.canvas);
        if (used < 85)
            text_printf(&faults, " %dx%d: %d%%", width, height, used);
        ck_assert(!has_pixels || scene.canvas.sprite_layer->count < MAX_PLACEMENTS);
    }
    ck_assert_msg(faults.length == 0, "too little is used at%s", text_string(&faults));
    close_scene(&scene);
}
END_TEST

START_TEST(the_player_and_the_keys_stay_in_view_in_a_low_window)
{
    Scene scene;
    scene_open(&scene, samples[_i / 4].replay, _i % 2 ? 160 : 40, LEAST_HEIGHT);
    scene.playback.presenter.view.text.hint = "[Esc] Pause  [?] Help";
    if (_i / 2 % 2)
        give_pixels(&scene);
    for (uint64_t frame = 0; frame <= samples[_i / 4].frames; frame += 1 + frame / 16) {
        scene_at(&scene, frame);
        Rect player = scene.canvas.player_area, hint = scene.canvas.hint_area;
        Rect seen = rect_overlap(player, (Rect){0, 0, scene.canvas.width, hint.y});
        ck_assert_int_gt(player.width, 0);
        ck_assert_msg(seen.width == player.width && seen.height == player.height, "frame %d",
                      (int)frame);
        ck_assert_int_gt(hint.width, 0);
        ck_assert_int_eq(hint.y, LEAST_HEIGHT - 1);
        if (!scene.canvas.has_bitmap)
            ASSERT_HAS(scene.text.data, "Esc Pause  ? Help");
    }
    close_scene(&scene);
}
END_TEST

static int filled_rows(const Canvas *canvas, int x, int rows)
{
    int count = 0;
    for (int y = 0; y < rows; y++)
        count += canvas->cells[y * canvas->width + x].glyph == U'█';
    return count;
}

START_TEST(large_gauges_take_the_room_of_the_chart_and_the_view_keeps_its_size)
{
    Scene scene;
    scene_open(&scene, "game tunneler; map classic; wait", 120, 30);
    ASSERT_HAS(scene_at(&scene, 0), " Map");
    Rect view = scene.canvas.scrolling;
    scene_close(&scene);

    scene_open(&scene, "game tunneler; map classic\nmeta without chart\ndown+fire 200", 120, 30);
    ASSERT_HAS(scene_at(&scene, 0), "Energy 100%");
    ck_assert_ptr_null(strstr(scene.text.data, " Map"));
    ck_assert_int_eq(scene.canvas.scrolling.width, view.width);
    ck_assert_int_eq(scene.canvas.scrolling.height, view.height);
    int full = filled_rows(&scene.canvas, 1, view.height);

    ASSERT_HAS(scene_at(&scene, 200), "Shield 100%");
    ck_assert_ptr_null(strstr(scene.text.data, "Energy 100%"));
    ck_assert_int_lt(filled_rows(&scene.canvas, 1, view.height), full);
    ck_assert_int_eq(filled_rows(&scene.canvas, 118, view.height), full);
    close_scene(&scene);
}
END_TEST

static int player_row(const char *replay, uint64_t frame)
{
    Scene scene;
    scene_open(&scene, replay, LEAST_WIDTH, LEAST_HEIGHT);
    scene_at(&scene, frame);
    int row = scene.canvas.player_area.y;
    scene_close(&scene);
    return row;
}

START_TEST(a_low_window_looks_ahead)
{
    static const char pete[] = "down 112; up 60", tank[] = "game tunneler; down 40; up 20";
    static const char dan[] = "game dan; seed 7; down 10; fire; up; fire; up";
    ck_assert_int_lt(player_row(pete, 70) + 2, player_row(pete, 160));
    ck_assert_int_lt(player_row(tank, 40) + 2, player_row(tank, 60));
    ck_assert_int_lt(player_row(dan, 7), player_row(dan, 14));
}
END_TEST

START_TEST(the_map_key_leaves_the_rows_round_pete_in_view)
{
    Scene scene;
    scene_open(&scene, "down 136", _i ? LEAST_WIDTH : 80, _i ? LEAST_HEIGHT : 24);
    scene.playback.presenter.view.options.small_map = true;
    for (uint64_t frame = 0; frame < 100; frame++) {
        ASSERT_HAS(scene_at(&scene, frame), "━ Exit ━");
        Rect mine = scene.canvas.scrolling, pete = scene.canvas.player_area;
        ck_assert_int_ge(mine.y + mine.height - pete.y, 4);
        ck_assert_int_ge(pete.y - mine.y, 1);
    }
    scene_close(&scene);
}
END_TEST

static bool has_sprite_sized(const SpriteLayer *sprite_layer, int width, int height)
{
    for (int i = 0; i < sprite_layer->count; i++)
        if (sprite_layer->placements[i].area.width == width &&
            sprite_layer->placements[i].area.height == height)
            return true;
    return false;
}

START_TEST(the_map_and_the_times_are_there_in_half_blocks_and_in_pixels)
{
    Scene scene;
    scene_open(&scene, "wait 100", 160, 46);
    scene.playback.presenter.view.rivals.best_frames = 2000;
    ASSERT_HAS(scene_at(&scene, 50), "0:01");
    ASSERT_HAS(scene.text.data, "Best 0:40.0");
    ASSERT_HAS(scene.text.data, "━ Exit ━");

    SpriteLayer *sprite_layer = give_pixels(&scene);
    draw_at_size(&scene, 100, 30);
    text_cut(&scene.text, 0);
    canvas_to_text(&sprite_layer->small_text, &scene.text);
    ASSERT_HAS(scene.text.data, "0:01");
    ASSERT_HAS(scene.text.data, "Best 0:40.0");
    ck_assert(has_sprite_sized(sprite_layer, 90, 20)); /* the map's frame */
    ck_assert_int_ge(sprite_layer->zoom * 80, 100 * CELL_WIDTH * 95 / 100);
    close_scene(&scene);
}
END_TEST

void window_sizes_tests(TCase *tests)
{
    tcase_add_loop_test(tests, at_least_85_percent_of_a_window_is_used, 0, 2 * COUNT_OF(samples));
    tcase_add_loop_test(tests, the_player_and_the_keys_stay_in_view_in_a_low_window, 0,
                        4 * COUNT_OF(samples));
    tcase_add_test(tests, large_gauges_take_the_room_of_the_chart_and_the_view_keeps_its_size);
    tcase_add_test(tests, a_low_window_looks_ahead);
    tcase_add_loop_test(tests, the_map_key_leaves_the_rows_round_pete_in_view, 0, 2);
    tcase_add_test(tests, the_map_and_the_times_are_there_in_half_blocks_and_in_pixels);
}
