/* Tests the pictures for colour blindness, contrast and flashing. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"
#include "gfx/terminal_cell.h"
#include "unit.h"

#include <math.h>

/* Normal sight, protanopia, deuteranopia and tritanopia: Machado, Oliveira and Fernandes (2009). */
static const double sights[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

enum { PLAINLY_APART = 20 }; /* in CIELAB, where about 2 can just be noticed */

static void multiply(const double matrix[3][3], double vector[3])
{
    double result[3] = {0};
    for (int i = 0; i < 9; i++)
        result[i / 3] += matrix[i / 3][i % 3] * vector[i % 3];
    for (int i = 0; i < 3; i++)
        vector[i] = fmin(fmax(result[i], 0), 1);
}

static void as_seen(Rgb rgb, int sight, double lab[3])
{
    static const double to_xyz[3][3] = {
        {0.434, 0.376, 0.190}, {0.213, 0.715, 0.072}, {0.018, 0.109, 0.873}};
    double light[3];
    for (int i = 0; i < 3; i++)
        light[i] = pow((rgb >> (16 - 8 * i) & 0xff) / 255.0, 2.2);
    multiply(sights[sight], light);
    multiply(to_xyz, light);
    for (int i = 0; i < 3; i++)
        light[i] = light[i] > 0.00886 ? cbrt(light[i]) : 7.787 * light[i] + 16.0 / 116;
    lab[0] = 116 * light[1] - 16;
    lab[1] = 500 * (light[0] - light[1]);
    lab[2] = 200 * (light[1] - light[2]);
}

static double distance_between(Rgb first, Rgb second, int sight)
{
    double a[3], b[3];
    as_seen(first, sight, a);
    as_seen(second, sight, b);
    return hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
}

static void assert_apart(int first, int second, int sight)
{
    double distance = distance_between(palette_rgb(first), palette_rgb(second), sight);
    ck_assert_msg(distance >= PLAINLY_APART, "colours %d and %d are %.0f apart to sight %d", first,
                  second, distance, sight);
}

START_TEST(what_matters_in_a_mine_differs_to_every_sight)
{
    static const Colour things[] = {INK_PETE, INK_CREATURE, INK_WATER, INK_EARTH, INK_BLACK};
    for (PaletteKind palette = PALETTE_NORMAL; palette <= PALETTE_CONTRAST; palette++) {
        DisplayMode display = {.colours = 256, .palette = palette};
        for (int i = 0; i < COUNT_OF(things); i++)
            for (int j = 0; j < i; j++) {
                TerminalCell pen =
                    terminal_cell_for(&display, (Cell){U'▄', {things[i], things[j]}});
                assert_apart(pen.ink, pen.paper, _i);
            }
    }
}
END_TEST

START_TEST(each_tank_bears_its_number_on_a_colour_that_no_theme_changes)
{
    Scene scene;
    int hulls[MAX_SEATS];
    scene_open(&scene, "game tunneler; players 8; wait", 80, 24);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        scene.playback.presenter.view.seat = seat;
        scene_at(&scene, 1);
        Cell middle = *canvas_cell(&scene.canvas, 40, 10);
        ck_assert_int_eq(middle.glyph, '1' + seat);
        hulls[seat] = terminal_cell_for(&scene.canvas.display, middle).paper;
        ck_assert_int_ge(hulls[seat], 16);
        for (int other = 0; other < seat; other++)
            assert_apart(hulls[seat], hulls[other], _i);
    }
    scene_close(&scene);
}
END_TEST

/* The 16 colours of Solarized, which makes most of the bright ones grey. */
static const Rgb solarized[16] = {0x073642, 0xdc322f, 0x859900, 0xb58900, 0x268bd2, 0xd33682,
                                  0x2aa198, 0xeee8d5, 0x002b36, 0xcb4b16, 0x586e75, 0x657b83,
                                  0x839496, 0x6c71c4, 0x93a1a1, 0xfdf6e3};

static double distance_in_solarized(const DisplayMode *display, Cell cell)
{
    TerminalCell pen = terminal_cell_for(display, cell);
    return distance_between(solarized[pen.ink], solarized[pen.paper], 0);
}

START_TEST(goodies_and_keys_stand_out_in_solarized_and_no_goodie_is_black)
{
    Canvas canvas = {.display = {.colours = 16, .utf8 = true}};
    for (int kind = 0; kind <= FACE; kind++) {
        canvas_resize(&canvas, 4, 2);
        canvas_fill(&canvas, canvas_bounds(&canvas), ' ', (Style){INK_GRIT, INK_EARTH});
        draw_goodie(&canvas, SCALE_WIDE, 0, 0, kind);
        for (const Cell *cell = canvas.cells; cell < canvas.cells + 8; cell++) {
            if (cell->glyph == ' ')
                continue;
            ck_assert_msg(distance_in_solarized(&canvas.display, *cell) >= 55, "goodie %d", kind);
            ck_assert(cell->style.paper != INK_BLACK);
            ck_assert(cell->style.ink != INK_BLACK || cell->style.paper != INK_EARTH);
        }
    }
    ck_assert_double_ge(distance_in_solarized(&canvas.display, (Cell){'k', {INK_KEY, INK_PANEL}}),
                        40);
    canvas_free(&canvas);
}
END_TEST

/* The most changes of one cell in any second. A flash is two of them. */
static int most_changes(const char *replay, int from, int to, int x, int y, bool calm)
{
    enum { MOST_FRAMES = 6000 };
    static bool changed[MOST_FRAMES];
    Scene scene;
    scene_open(&scene, replay, 80, 24);
    scene.canvas.display.calm = calm;
    int second = (int)(SECOND / scene.playback.presenter.game->frame_time), most = 0, recent = 0;
    Cell last = {0};
    for (int i = 0; i < to - from; i++) {
        scene_at(&scene, (uint64_t)from + (uint64_t)i);
        Cell cell = *canvas_cell(&scene.canvas, x, y);
        changed[i] = i > 0 && !cell_equals(cell, last);
        recent += changed[i] - (i >= second && changed[i - second]);
        most = max_int(most, recent);
        last = cell;
    }
    scene_close(&scene);
    return most;
}

START_TEST(static_flashes_at_most_three_times_a_second_and_never_if_calm)
{
    static const char starving[] = "game tunneler; map classic; down 40; wait 5600";
    int changes = most_changes(starving, 4300, 5500, 10, 8, false);
    ck_assert_int_ge(changes, 2);
    ck_assert_int_le(changes, 6);
    ck_assert_int_eq(most_changes(starving, 4300, 5500, 10, 8, true), 0);
}
END_TEST

START_TEST(a_fuse_flickers_slowly_and_never_if_calm)
{
    int changes = most_changes("wait 300", 10, 200, 38, 21, false);
    ck_assert_int_ge(changes, 1);
    ck_assert_int_le(changes, 6);
    ck_assert_int_eq(most_changes("wait 300", 10, 200, 38, 21, true), 0);
}
END_TEST

void accessibility_tests(TCase *tests)
{
    tcase_add_loop_test(tests, what_matters_in_a_mine_differs_to_every_sight, 0, COUNT_OF(sights));
    tcase_add_loop_test(tests, each_tank_bears_its_number_on_a_colour_that_no_theme_changes, 0,
                        COUNT_OF(sights));
    tcase_add_test(tests, goodies_and_keys_stand_out_in_solarized_and_no_goodie_is_black);
    tcase_add_test(tests, static_flashes_at_most_three_times_a_second_and_never_if_calm);
    tcase_add_test(tests, a_fuse_flickers_slowly_and_never_if_calm);
}
