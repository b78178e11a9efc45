/* Tests Tunneler's maps a pixel at a time, with code that shares nothing with the map makers. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/tunneler/tunneler.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 4 };

static const int sizes[][2] = {{400, 300}, {437, 611}, {1024, 512}, {1500, 300}};

static bool fits(const Plane *open, int x, int y, int reach)
{
    for (int down = -reach; down <= reach; down++)
        for (int across = -reach; across <= reach; across++)
            if (!plane_at(open, x + across, y + down))
                return false;
    return true;
}

/* Marks where a square can get to from a start, and returns how many places that is. */
static int roam(const Plane *open, Point start, int reach, bool *reached)
{
    Point *queue = allocate((size_t)open->width * (size_t)open->height * sizeof *queue);
    int count = 0;
    queue[count++] = start;
    reached[start.y * open->width + start.x] = true;
    for (int next = 0; next < count; next++)
        for (int heading = 0; heading < HEADINGS; heading += 2) {
            int x = queue[next].x + heading_across[heading],
                y = queue[next].y + heading_down[heading];
            if (plane_at(open, x, y) && !reached[y * open->width + x] && fits(open, x, y, reach)) {
                reached[y * open->width + x] = true;
                queue[count++] = (Point){(int16_t)x, (int16_t)y};
            }
        }
    free(queue);
    return count;
}

START_TEST(a_map_is_one_region_clear_of_the_border)
{
    MapType type = (MapType)(_i % 3);
    int width = sizes[_i / 3][0], height = sizes[_i / 3][1];
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Plane open = plane_create(width, height);
        bool *reached = allocate((size_t)width * (size_t)height);
        int region = roam(&open, map_generate(&open, type, CAVE_SMOOTH, &(Rng){seed}), 0, reached);
        int rim = type == MAP_CLASSIC ? 40 : 1, on_rim = 0;
        for (int y = 0; y < height; y++)
            for (int x = 0; x < width; x++)
                on_rim += plane_at(&open, x, y) &&
                          !rect_holds((Rect){rim, rim, width - 2 * rim, height - 2 * rim}, x, y);
        ck_assert_int_eq(on_rim, 0);
        ck_assert_int_eq(region, (int)plane_count(&open));
        if (type == MAP_CAVE)
            ck_assert(region * 100 >= width * height * 60 && region * 100 <= width * height * 65);
        free(reached);
        free(open.bits);
    }
}
END_TEST

static void check_bases(Tunneler *game)
{
    Plane open = {game->width, game->height, words_for(game->width), game->planes};
    bool *reached = allocate((size_t)open.width * (size_t)open.height);
    roam(&open, game->tanks[0].base, TANK_REACH, reached);
    for (int seat = 0; seat < game->tank_count; seat++) {
        Point base = game->tanks[seat].base;
        for (int down = -BASE_REACH - 5; down <= BASE_REACH + 5; down++)
            ck_assert(reached[(base.y + down) * open.width + base.x]);
        for (int other = 0; other < seat; other++) {
            int across = base.x - game->tanks[other].base.x,
                down = base.y - game->tanks[other].base.y;
            ck_assert_int_gt(across * across + down * down, 100 * 100);
        }
    }
    free(reached);
}

START_TEST(every_door_is_free_and_a_tank_can_dig_between_all_bases)
{
    int width = sizes[_i / 3][0], height = sizes[_i / 3][1];
    Settings settings;
    settings_init(&settings, &tunneler_game);
    settings_put(&settings, TUNNELER_MAP, (uint64_t)_i % 3);
    settings_put(&settings, TUNNELER_SIZE, SIZE_VALUE(width, (unsigned)height));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        settings_put(&settings, SETTING_SEED, seed);
        settings_put(&settings, TUNNELER_PLAYERS,
                     seed ? (uint64_t)min_int(MAX_SEATS, map_room_for_bases(width, height)) : 2);
        Tunneler *game = tunneler_create(&settings);
        check_bases(game);
        free(game);
    }
}
END_TEST

static bool smooth_plainly(const Plane *open, int x, int y)
{
    int rocks = 0;
    for (int heading = 0; heading < HEADINGS; heading++)
        rocks += !plane_at(open, x + heading_across[heading], y + heading_down[heading]);
    bool is_open = plane_at(open, x, y), flips = is_open ? rocks >= 5 : rocks < 3;
    if (flips)
        plane_set_span(open, y, x, x, !is_open);
    return flips;
}

START_TEST(fast_smoothing_equals_the_plain_rule)
{
    Rng rng = {(uint64_t)_i};
    Plane fast = plane_create(400 + 16 * _i, 300), plain = plane_create(fast.width, fast.height);
    cave_open_tree(&fast, &rng);
    cave_grow(&fast, &rng);
    for (int i = 0; i < 20000 * _i; i++) { /* noise makes for many passes */
        int x = 1 + rng_below(&rng, fast.width - 2), y = 1 + rng_below(&rng, fast.height - 2);
        plane_set_span(&fast, y, x, x, i % 2);
    }
    size_t bytes = plane_length(&fast) * sizeof *fast.bits;
    memcpy(plain.bits, fast.bits, bytes);
    map_smooth(&fast);
    ck_assert(memcmp(fast.bits, plain.bits, bytes) != 0);
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 0; y < plain.height; y++)
            for (int parity = 0; parity < 2; parity++)
                for (int x = parity; x < plain.width; x += 2)
                    changed |= smooth_plainly(&plain, x, y);
    }
    ck_assert(memcmp(fast.bits, plain.bits, bytes) == 0);
    free(fast.bits);
    free(plain.bits);
}
END_TEST

void tunneler_maps_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_map_is_one_region_clear_of_the_border, 0, 3 * COUNT_OF(sizes));
    tcase_add_loop_test(tests, every_door_is_free_and_a_tank_can_dig_between_all_bases, 0,
                        3 * COUNT_OF(sizes));
    tcase_add_loop_test(tests, fast_smoothing_equals_the_plain_rule, 0, 4);
}
