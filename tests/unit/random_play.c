/* Tests what must always hold, under seeded random play. */
#include "games/pete/rules/rules.h"
#include "present/playback.h"
#include "unit.h"

#include <stdlib.h>

/* Holds change now and then, as a player's do. */
static Controls wander(Rng *rng, Controls held, int seats)
{
    if (rng_below(rng, 12) > 0)
        return held;
    held = 0;
    for (int seat = 0; seat < seats; seat++)
        held |=
            controls_for(seat, (Held)(rng_below(rng, 16) | (rng_below(rng, 6) ? 0 : HELD_FIRE)));
    return held;
}

static void begin(Run *run, const Game *game, uint64_t seed, int level)
{
    *run = (Run){0};
    settings_init(&run->settings, game);
    settings_put(&run->settings, SETTING_SEED, seed);
    if (level) {
        settings_put(&run->settings, PETE_LEVEL, (uint64_t)level);
        settings_put(&run->settings, PETE_RULES, seed % 2);
    }
    run_begin(run);
}

static bool has_square_hole(const Mine *mine)
{
    for (int row = SURFACE_ROWS; row < BOTTOM_ROW; row++)
        for (int column = LEFT_COLUMN; column < RIGHT_COLUMN; column++)
            if (is_open(mine->ground[row][column]) && is_open(mine->ground[row][column + 1]) &&
                is_open(mine->ground[row + 1][column]) &&
                is_open(mine->ground[row + 1][column + 1]))
                return true;
    return false;
}

START_TEST(no_hole_is_two_cells_square)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        Run run;
        Rng rng = {seed};
        begin(&run, &pete_game, seed, _i);
        for (Controls held = 0; run_frame(&run, &held); held = wander(&rng, held, 1)) {
            const Pete *game = run.state;
            if (game->pause == 1) /* holes never close, so the end of each life shows them all */
                ck_assert(!has_square_hole(&game->mine));
        }
        run_free(&run);
    }
}
END_TEST

START_TEST(scattered_goodies_never_touch)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        Run run;
        begin(&run, &pete_game, seed, _i);
        const Pete *game = run.state;
        int touching = 0;
        for (int i = 0; i < game->goodie_count; i++)
            for (int j = 0; j < i; j++) {
                Rect a = goodie_area(game->goodies[i]), b = goodie_area(game->goodies[j]);
                touching += a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
                            b.y <= a.y + a.height;
            }
        ck_assert_int_eq(touching, 0);
        run_free(&run);
    }
}
END_TEST

static void check_copy_runs_on(const Game *game, int level)
{
    Run run;
    Rng rng = {(uint64_t)level};
    begin(&run, game, 9, level);
    void *copy = NULL;
    Controls held = 0;
    for (int frame = 0; frame < 1500; frame++, held = wander(&rng, held, run.seats)) {
        if (frame == 300)
            copy = game_copy(game, run.state);
        run_frame(&run, &held);
        if (copy)
            game->step(copy, held);
    }
    ck_assert_uint_eq(game->hash(copy), game->hash(run.state));
    free(copy);
    run_free(&run);
}

START_TEST(a_copied_state_runs_on_identically)
{
    for (int level = 1; level <= LEVELS; level++)
        check_copy_runs_on(&pete_game, level);
    for (int i = 0; games[i]; i++)
        check_copy_runs_on(games[i], 0);
}
END_TEST

START_TEST(seeking_gives_the_state_that_playing_does)
{
    enum { FRAMES = 3000, EVERY = 97 };
    for (int i = 0; games[i]; i++) {
        Run run;
        Recorder recorder = {0};
        Rng rng = {3};
        uint64_t hashes[FRAMES / EVERY + 1] = {0}, length = 0;
        begin(&run, games[i], 2, 0);
        run_record(&run, &recorder, true);
        for (Controls held = 0; length < FRAMES && run_frame(&run, &held);
             held = wander(&rng, held, run.seats))
            if (++length % EVERY == 0)
                hashes[length / EVERY] = games[i]->hash(run.state);
        run_end(&run);

        Text twice = {0};
        ReplayReader reader;
        text_printf(&twice, "%s%s", recorder.out.data, recorder.out.data);
        replay_reader_open_text(&reader, &twice, "test");
        Playback playback = {.reader = &reader};
        for (size_t game = 0; game < 2; game++) { /* only the first has snapshots from the start */
            playback_choose(&playback, game);
            reader.snapshots.limit =
                game ? 4 : reader.snapshots.limit; /* so that they are thinned out */
            for (uint64_t frame = length / EVERY * EVERY; frame > 0; frame -= EVERY) {
                playback_seek(&playback, (int64_t)frame, NULL);
                ck_assert_uint_eq(games[i]->hash(playback.state), hashes[frame / EVERY]);
            }
        }
        playback_stop(&playback);
        replay_reader_close(&reader);
        text_free(&twice);
        text_free(&recorder.out);
        run_free(&run);
    }
}
END_TEST

static void check_glyphs(const Canvas *canvas)
{
    int drawn = 0, beyond_ascii = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        drawn += canvas->cells[i].glyph != ' ';
        beyond_ascii += canvas->cells[i].glyph > '~';
    }
    ck_assert_int_gt(drawn, 20);
    ck_assert(canvas->display.utf8 || beyond_ascii == 0);
}

START_TEST(every_game_draws_at_every_size_and_look)
{
    static const int sizes[][2] = {{40, 14}, {79, 30}, {80, 23}, {156, 45}, {361, 90}};
    static const int colours[] = {256, 16, 8, 0};
    Canvas canvas = {.display = {.colours = colours[_i / 2], .utf8 = _i % 2}};
    for (int i = 0; games[i]; i++) {
        Run run;
        Rng rng = {(uint64_t)_i};
        View view = {.text.hint = "hint", .text.caption = "caption"};
        begin(&run, games[i], 4, 0);
        Controls held = 0;
        for (int frame = 0; frame < 2500; frame++, held = wander(&rng, held, run.seats)) {
            run_frame(&run, &held);
            game_follow(games[i], run.state, &view);
            if (frame % 61 > 0)
                continue;
            view.options.whole_map = frame % 3 == 0;
            view.options.split = frame % 2 && run.seats > 1;
            view.progress.remaining_ms = frame % 2 * run_outcome(&run, 0).linger_ms;
            canvas_resize(&canvas, sizes[frame % 5][0], sizes[frame % 5][1]);
            games[i]->draw(run.state, &view, &canvas);
            check_glyphs(&canvas);
        }
        run_free(&run);
    }
    canvas_free(&canvas);
}
END_TEST

void random_play_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_hole_is_two_cells_square, 1, LEVELS + 1);
    tcase_add_loop_test(tests, scattered_goodies_never_touch, 1, LEVELS + 1);
    tcase_add_test(tests, a_copied_state_runs_on_identically);
    tcase_add_test(tests, seeking_gives_the_state_that_playing_does);
    tcase_add_loop_test(tests, every_game_draws_at_every_size_and_look, 0, 8);
}
