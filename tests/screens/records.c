/* Tests the Records screen, with the stored samples of earlier releases as its data. */
#include "ui/screens/records/records.h"
#include "driver.h"
#include "export/export.h"
#include "replay/campaign.h"
#include "replay/extract.h"
#include "store/records/best_replay.h"
#include "stored_files.h"

#include <unistd.h>

#define STORE (app->sessions.store)

static void copy_samples(void)
{
    static const char *const names[] = {"pete.records", "sample.replay", "sample-1.replay",
                                        "sample-2.replay", NULL};
    for (const char *const *name = names; *name; name++)
        copy_sample(path_of("records-1/%s", *name).text, in_records(*name));
    copy_sample("scores-1", path_of("%s/pete.scores", STORE.scores.text));
    copy_sample("pete-1.replay", recording_path(STORE.scores.text, "sample"));
}

static void open_at(const char *game, const char *shown)
{
    records_open(app, game_find(game, &(Problem){0}));
    pass_time(SECOND);
    for (int i = 0; i < 4 && strcmp(list_selected_row(&app->screens->list)->value, shown) != 0; i++)
        press(K_RIGHT);
    ck_assert_str_eq(list_selected_row(&app->screens->list)->value, shown);
}

static void assert_replay_of_best(const char *game, BestKind kind, int level, Path expected)
{
    Records records = {0};
    ck_assert(
        records_load(STORE.records.text, game_find(game, &(Problem){0}), &records, &(Problem){0}));
    Path found = best_replay_path(&STORE, &records, records_best(&records, kind, 100, level));
    ck_assert_str_eq(found.text, expected.text);
    records_free(&records);
}

SCREEN_TEST(the_starting_scores_are_marked_and_cannot_be_watched)
{
    open_at("pete", "High scores");
    assert_picture("records_new");
    choose_row("1  DOUGGY");
    ASSERT_SCREEN("Records");
    ASSERT_SHOWS("comes from the original game");
}

SCREEN_TEST(every_list_of_every_game_fits_the_smallest_window)
{
    copy_samples();
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    open_at("pete", "High scores");
    for (int game = 0; games[game]; game++) {
        ASSERT_SHOWS(games[game]->info->title);
        for (int shown = 0; shown < 4; shown++) {
            press(K_RIGHT);
            ASSERT_DOES_NOT_SHOW("…");
            ck_assert(games[game]->ranking == RANKED_BY_SCORE || !screen_shows("High scores"));
        }
        press(K_UP);
        press(K_RIGHT);
        press(K_DOWN);
    }
}

SCREEN_TEST(a_high_score_is_watched)
{
    copy_samples();
    open_at("pete", "High scores");
    choose_row("1  A. BOT");
    ASSERT_SHOWS("29450");
    choose_row("Watch");
    ASSERT_SCREEN("Replay viewer");
}

SCREEN_TEST(bests_are_listed_and_offer_their_replays)
{
    copy_samples();
    open_at("pete", "Your bests");
    select_row("Level 1 time");
    assert_picture("records_bests");
    press(K_ENTER);
    assert_picture("records_card");
}

SCREEN_TEST(past_games_and_totals_are_listed)
{
    copy_samples();
    open_at("pete", "Past games");
    assert_picture("records_past_games");
    press(K_RIGHT);
    assert_picture("records_totals");
}

SCREEN_TEST(a_best_is_saved_as_a_gif)
{
    copy_samples();
    open_at("pete", "Your bests");
    write_file(in_records("sample-1.replay"), "game pete\nseed 7\ndown 4\n");
    choose_row("Level 1 time");
    choose_row("Save as GIF");
    bool is_saved = access("prospector-2026-03-14-1.gif", R_OK) == 0;
    ASSERT_SHOWS(is_saved ? "GIF saved" : "Cannot save a GIF");
    ck_assert_int_eq(is_saved, library_is_built_in(format_for(".gif")->library, &(Problem){0}));
}

SCREEN_TEST(a_past_game_with_no_replay_says_so)
{
    copy_samples();
    unlink(in_records("sample.replay").text);
    open_at("pete", "Past games");
    choose_row("26 Dec 2026");
    ASSERT_SHOWS("The replay of this game is missing.");
}

SCREEN_TEST(a_best_game_with_no_replay_falls_back_on_the_next_best_of_its_kind)
{
    write_file(in_records("dan.records"), "prospector-records 1\n"
                                          "top 2026-01-01 gone 100 0 9 90 0\n"
                                          "feat 2026-01-01 gone 100 0 9 90 0\n"
                                          "game 2026-01-06 low 100 1 1 10 0 0 0 0\n"
                                          "game 2026-01-05 next 100 1 1 20 0 0 0 0\n"
                                          "game 2026-01-04 expedition 100 1 1 30 0 0 0 0\n"
                                          "practice 2026-01-03 practice 100 1 1 40 0 0 0 0\n"
                                          "game 2026-01-02 slow 50 1 1 50 0 0 0 0\n"
                                          "game 2026-01-01 gone 100 1 9 90 0 0 0 0\n"
                                          "end\n");
    write_file(in_records("expedition.replay"), "game dan\nseed 1\nlevels 5\nright\n");
    write_file(in_records("next.replay"), "game dan\nseed 1\nright\n");
    write_file(in_records("practice.replay"), "game dan\nseed 1\nright\n");
    write_file(in_records("slow.replay"), "game dan\nseed 1\nright\n");
    write_file(in_records("low.replay"), "game dan\nseed 1\ndown\nright\ndown\n");
    assert_replay_of_best("dan", BEST_GAME, 0, in_records("next.replay"));
    assert_replay_of_best("dan", BEST_EXTRA_RESULT, 0, in_records("low.replay"));

    open_at("dan", "Your bests");
    choose_row("Best game");
    ASSERT_SHOWS("This replay is missing");
    choose_row("Watch");
    ASSERT_SCREEN("Replay viewer");
}

SCREEN_TEST(a_puzzle_with_no_replay_falls_back_on_a_saved_game_that_solved_it)
{
    const CampaignStage *puzzle = campaign_find(games[0], STAGE_PUZZLE, 1);
    Run new_run;
    set_up_campaign_stage(games[0], puzzle, &new_run);
    Text solved = {0}, failed = {0};
    campaign_write_solution(games[0], puzzle, &solved);
    text_add_string(&solved, "meta puzzle 1\n");
    attempt_write(&(Attempt){.settings = new_run.settings}, &new_run.meta, &failed);
    text_add_string(&failed, "left 3\n");
    write_file(recording_path(STORE.games.text, "failed"), failed.data);
    write_file(recording_path(STORE.games.text, "solved"), solved.data);
    write_file(in_records("pete.records"),
               "prospector-records 1\npuzzle 2026-01-01 gone 100 1 9 90 50\n"
               "puzzle 2026-01-01 gone-too 100 2 9 90 50\nend\n");

    assert_replay_of_best("pete", BEST_PUZZLE, 1, recording_path(STORE.games.text, "solved"));
    assert_replay_of_best("pete", BEST_PUZZLE, 2, in_records("gone-too.replay"));
    open_at("pete", "Your bests");
    choose_row(new_run.meta.stage.title);
    ASSERT_SHOWS("This replay is missing");
    text_free(&solved);
    text_free(&failed);
    run_free(&new_run);
}

static void note_game(void *context, const Game *game)
{
    *(const Game **)context = game;
}

SCREEN_TEST(an_arcade_shows_its_own_scores_and_offers_no_gif)
{
    static const Game *asked_for;
    static const ArcadeHooks arcade = {.context = &asked_for, .open_scores = note_game};
    app->arcade = &arcade;
    copy_samples();
    open_at("pete", "High scores");
    ASSERT_DOES_NOT_SHOW("A. BOT");
    choose_row("This arcade's high scores");
    ck_assert_ptr_eq(asked_for, games[0]);
    select_row("Show");
    press(K_RIGHT);
    choose_row("Best game");
    ASSERT_SHOWS("Race the bot");
    ASSERT_DOES_NOT_SHOW("Save as GIF");
}

SCREEN_TEST(a_best_is_raced_even_if_only_a_whole_game_still_has_its_level)
{
    copy_samples();
    unlink(in_records("sample-2.replay").text);
    open_at("pete", "Your bests");
    choose_row("Level 2 time");
    choose_row("Race");
    ASSERT_SCREEN("Play");
    ASSERT_SHOWS("your best");
}

SCREEN_TEST(a_past_game_is_raced)
{
    copy_samples();
    open_at("pete", "Past games");
    choose_row("26 Dec 2026");
    choose_row("Race");
    ASSERT_SCREEN("Play");
    ASSERT_SHOWS("the ghost");
}
