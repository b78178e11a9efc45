/* Tests each number in Tunneler's rules, and that its bots know only what a player could. */
#include "base/numbers.h"
#include "games/tunneler/tunneler.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Script *script;
    Tunneler *game;
    Tank *first, *second;
} Arena;

/* The first tank faces right in the open, far from any base, in dirt or in tunnel. */
static Arena arena(const char *settings, Terrain terrain)
{
    Script *script = script_create("test", NULL);
    lines_feed(&script->lines, "game tunneler; map classic;",
               strlen("game tunneler; map classic;"));
    play_on(script, settings);
    Tunneler *game = script->run.state;
    Plane open = {game->width, game->height, words_for(game->width), game->planes}, tunnel = open;
    tunnel.bits += plane_words(game);
    for (int y = 1; y < 40; y++) {
        plane_set_span(&open, y, 1, 900, true);
        plane_set_span(&tunnel, y, 1, terrain == TERRAIN_TUNNEL ? 900 : 23, true);
    }
    game->tanks[0].at = (Point){20, 20};
    game->tanks[0].heading = 2;
    return (Arena){script, game, &game->tanks[0], &game->tanks[1]};
}

static const struct {
    Terrain terrain;
    const char *controls;
    int across, down, spent;
} journeys[] = {
    {TERRAIN_TUNNEL, "wait 30", 0, 0, 60},
    {TERRAIN_TUNNEL, "right 30", 30, 0, 120},
    {TERRAIN_TUNNEL, "left", 0, 0, 2},
    {TERRAIN_TUNNEL, "down+right 11", 10, 10, 42},
    {TERRAIN_DIRT, "right 30", 10, 0, 100},
    {TERRAIN_DIRT, "fire 30", 0, 0, 30 * 32},
    {TERRAIN_DIRT, "right+fire 30", 30, 0, 30 * 34},
    {TERRAIN_TUNNEL, "up 30", 0, -16, 60 + 32}, /* to the rock */
};

START_TEST(speed_and_energy)
{
    Arena it = arena("", journeys[_i].terrain);
    play_on(it.script, journeys[_i].controls);
    ck_assert_int_eq(it.first->at.x - 20, journeys[_i].across);
    ck_assert_int_eq(it.first->at.y - 20, journeys[_i].down);
    ck_assert_int_eq(11400 - it.first->energy, journeys[_i].spent);
    script_destroy(it.script);
}
END_TEST

START_TEST(the_world_the_view_and_the_tank_have_their_sizes)
{
    Script *script = play("game tunneler; expect size [1024,512]");
    const Tunneler *game = script->run.state;
    const Tank *tank = &game->tanks[0];
    ck_assert_int_eq(SECOND * 10 / script->run.game->frame_time, 182);
    int seen = 0, covered = 0, wall = 0;
    for (int y = -40; y <= 40; y++)
        for (int x = -40; x <= 40; x++) {
            seen += can_see(tank, tank->at.x + x, tank->at.y + y);
            covered += tank_covers(0, x, y);
            wall += abs(x) <= 20 && abs(y) <= 20 &&
                    terrain_at(game, tank->base.x + x, tank->base.y + y) == TERRAIN_ROCK;
        }
    ck_assert_int_eq(seen, 76 * 71);
    ck_assert_int_eq(covered, 5 * 7);
    ck_assert_int_eq(wall, 35 * 35 - 33 * 33 - 2 * 7);
    ck_assert_int_eq(tank->lives, 3);
    script_destroy(script);
}
END_TEST

START_TEST(shots_fly_four_pixels_and_six_at_most)
{
    Arena it = arena("", TERRAIN_TUNNEL);
    play_on(it.script, "fire 5");
    ck_assert_int_eq(it.first->tally.shots, 3);
    ck_assert_int_eq(it.first->shots[0].at.x, 23 + 5 * 4);
    play_on(it.script, "fire 195");
    ck_assert_int_eq(it.first->tally.shots, 6);
    ck_assert_int_eq(it.first->shots[0].at.x, 23 + 200 * 4);
    script_destroy(it.script);
}
END_TEST

START_TEST(tanks_block_each_other_and_the_seventh_hit_kills)
{
    Arena it = arena("", TERRAIN_TUNNEL);
    it.second->at = (Point){40, 20};
    play_on(it.script, "right 30; fire 11; wait");
    ck_assert_int_eq(it.first->at.x, 34);
    ck_assert_int_eq(it.second->shield, 11400 - 6 * 1792);
    play_on(it.script, "fire");
    ck_assert(!it.second->alive && it.second->lives == 2 && it.first->tally.kills == 1 &&
              it.first->tally.hits == 7);

    it.first->energy = 5; /* in the truce it cannot die */
    play_on(it.script, "wait 24");
    ck_assert(it.first->alive && !it.second->alive);
    play_on(it.script, "wait");
    for (const Tank *tank = it.first; tank <= it.second; tank++)
        ck_assert(tank->alive && tank->energy == FULL && tank->shield == FULL &&
                  tank->at.x == tank->base.x);
    ck_assert_int_eq(terrain_at(it.game, 30, 20), TERRAIN_TUNNEL);
    script_destroy(it.script);
}
END_TEST

START_TEST(explosions_clear_dirt_and_do_no_damage)
{
    static const int figures[][3] = {{7, 3, 3}, {20, 7, 7}, {160, 12, 24}};
    Arena it = arena("", TERRAIN_DIRT);
    explode(it.game, (Point){25, 20}, (Blast)_i);
    ck_assert_int_eq(it.game->spark_count, figures[_i][0]);
    int shortest = 99, longest = 0;
    for (int i = 0; i < it.game->spark_count; i++) {
        shortest = min_int(shortest, it.game->sparks[i].frames_left);
        longest = max_int(longest, it.game->sparks[i].frames_left);
    }
    ck_assert(shortest == figures[_i][1] && longest == figures[_i][2]);
    play_on(it.script, "wait 24");
    ck_assert(it.game->spark_count == 0 && it.first->shield == FULL);
    ck_assert_int_eq(terrain_at(it.game, 25, 20), TERRAIN_TUNNEL);
    ck_assert_int_eq(terrain_at(it.game, 25, 0), TERRAIN_ROCK);
    script_destroy(it.script);
}
END_TEST

START_TEST(bases_refuel_within_their_inner_square)
{
    static const int visits[][4] = {{0, 14, 78, 40}, {1, 14, 28, 0}, {0, 15, -2, 0}};
    Arena it = arena("", TERRAIN_DIRT);
    it.first->at = it.game->tanks[visits[_i][0]].base;
    it.first->at.y = (int16_t)(it.first->at.y + visits[_i][1]);
    it.first->energy = it.first->shield = 5000;
    play_on(it.script, "wait");
    ck_assert_int_eq(it.first->energy - 5000, visits[_i][2]);
    ck_assert_int_eq(it.first->shield - 5000, visits[_i][3]);
    script_destroy(it.script);
}
END_TEST

START_TEST(static_comes_with_low_energy)
{
    /* Energy, bursts to expect in 20,000 frames in which one could start, and the longest. */
    static const int figures[][3] = {{3200, 0, 0}, {2000, 250, 3}, {1000, 1600, 4}};
    Arena it = arena("", TERRAIN_DIRT);
    int bursts = 0, longest = 0;
    for (int frame = 0; frame < 20000; frame++) {
        it.first->energy = (int16_t)(figures[_i][0] + FRAME_COST);
        it.first->static_frames = 0;
        tunneler_frame(it.game, 0);
        bursts += !can_see(it.first, 20, 20);
        longest = max_int(longest, it.first->static_frames);
    }
    ck_assert_int_le(abs(bursts - figures[_i][1]), figures[_i][1] / 6);
    ck_assert_int_eq(longest, figures[_i][2]);
    script_destroy(it.script);
}
END_TEST

START_TEST(a_match_is_won_or_drawn)
{
    Arena it = arena("lives 1", TERRAIN_TUNNEL);
    it.second->at = (Point){60, 20};
    it.first->energy = 2;
    it.second->energy = _i ? 2 : 4;
    play_on(it.script, _i ? "wait 99; expect winner null" : "wait 99; expect winner 2");
    play_on(it.script, "expect phase over; expect frame 26");
    ck_assert_int_eq(it.first->tally.starved, 1);
    script_destroy(it.script);
}
END_TEST

START_TEST(with_more_tanks_only_the_dead_one_restarts)
{
    Arena it = arena("players 3", TERRAIN_TUNNEL);
    it.second->at = (Point){60, 20};
    it.first->energy = 2;
    play_on(it.script, "wait 26");
    ck_assert(it.first->alive && it.first->at.x == it.first->base.x && it.second->at.x == 60);
    script_destroy(it.script);
}
END_TEST

START_TEST(a_bot_does_the_same_wherever_an_unseen_enemy_is)
{
    Arena one = arena("", TERRAIN_DIRT), other = arena("", TERRAIN_DIRT);
    other.second->at = other.second->base = (Point){890, 20};
    for (Arena *it = &one; it; it = it == &one ? &other : NULL) {
        it->first->at = it->first->base;
        run_seat_bot(&it->script->run, 0, SKILL_HARD);
    }
    for (int frame = 0; frame < 400; frame++) {
        Controls held[2] = {0, 0};
        run_frame(&one.script->run, &held[0]);
        run_frame(&other.script->run, &held[1]);
        ck_assert_uint_eq(held[0], held[1]);
    }
    ck_assert_int_gt(one.first->tally.dug, 50);
    script_destroy(one.script);
    script_destroy(other.script);
}
END_TEST

void tunneler_rules_tests(TCase *tests)
{
    tcase_add_loop_test(tests, speed_and_energy, 0, COUNT_OF(journeys));
    tcase_add_test(tests, the_world_the_view_and_the_tank_have_their_sizes);
    tcase_add_test(tests, shots_fly_four_pixels_and_six_at_most);
    tcase_add_test(tests, tanks_block_each_other_and_the_seventh_hit_kills);
    tcase_add_loop_test(tests, explosions_clear_dirt_and_do_no_damage, 0, 3);
    tcase_add_loop_test(tests, bases_refuel_within_their_inner_square, 0, 3);
    tcase_add_loop_test(tests, static_comes_with_low_energy, 0, 3);
    tcase_add_loop_test(tests, a_match_is_won_or_drawn, 0, 2);
    tcase_add_test(tests, with_more_tanks_only_the_dead_one_restarts);
    tcase_add_test(tests, a_bot_does_the_same_wherever_an_unseen_enemy_is);
}
