/* Tests the Campaign screen, its progress and its ending. */
#include "ui/screens/campaign/campaign.h"
#include "playing.h"
#include "replay/campaign.h"
#include "stored_files.h"

#include <inttypes.h>

#define PETE (games[0])

/* Solves the first stages of the path. The puzzles win gold, silver, bronze and nothing in turn. */
static void solve_first(int count)
{
    Text text = {0};
    uint64_t lessons = 0, puzzles = 0;
    text_add_string(&text, "prospector-records 1\n");
    for (int i = 0; i < count; i++) {
        const CampaignStage *stage = &campaign_of(PETE)->stages[i];
        uint64_t par = campaign_stage_meta(PETE, stage).par;
        if (stage->kind == STAGE_LESSON)
            lessons |= UINT64_C(1) << (stage->number - 1);
        else
            text_printf(&text, "puzzle 2026-03-01 try 100 %d %" PRIu64 " 0 %" PRIu64 "\n",
                        stage->number, par + puzzles++ % 4 * par / 2, par);
    }
    text_printf(&text, "lessons %" PRIu64 "\nend\n", lessons);
    write_file(in_records("pete.records"), text.data);
    text_free(&text);
}

static void open_campaign(void)
{
    campaign_open(app);
    pass_time(SECOND);
}

static void assert_selected(const char *label)
{
    ck_assert_str_eq(list_selected_row(&app->screens->list)->label, label);
}

SCREEN_TEST(three_mines_are_open_and_each_one_solved_opens_another)
{
    open_campaign();
    assert_picture("campaign-new");
    choose_row("· The pyramid");
    ASSERT_SHOWS("Not open yet");
    press(K_ESCAPE);
    choose_row("○ No square holes");
    play_solution();
    choose_row("Back to the campaign");
    ASSERT_SHOWS("1 of 40 solved");
    ASSERT_SHOWS("○ The pyramid");
    ASSERT_SHOWS("· The big charge");
    assert_selected("○ Dig and collect");
}

SCREEN_TEST(the_path_shows_medals_and_selects_the_first_unsolved_mine)
{
    solve_first(10);
    open_campaign();
    assert_selected("○ Dry well");
    press(K_UP);
    assert_picture("campaign-under-way");
    CampaignSummary summary = campaign_summary(app);
    ck_assert_int_eq(summary.solved, 10);
    ck_assert_int_eq(summary.chapter, 1);
    ck_assert(summary.stages[1].is_solved && !summary.stages[2].is_solved);
}

SCREEN_TEST(no_mine_has_its_words_cut_off)
{
    static const int sizes[][2] = {{40, 14}, {40, 24}, {76, 21}, {80, 24}, {160, 14}, {120, 30}};
    solve_first(40);
    open_campaign();
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        set_window(sizes[size][0], sizes[size][1]);
        for (int row = 0; row <= 40; row++) {
            press(K_DOWN);
            ASSERT_DOES_NOT_SHOW("…");
        }
    }
}

SCREEN_TEST(what_release_2_stored_is_progress_even_further_down_the_path)
{
    copy_sample("records-1-puzzle/pete.records", in_records("pete.records"));
    open_campaign();
    ASSERT_SHOWS("3 of 40 solved");
    assert_selected("○ Twin seams");
    select_row("● Dry well");
    ASSERT_SHOWS("Your best time is 0:11.6.");
    ck_assert_str_eq(list_selected_row(&app->screens->list)->value, "Gold");
    press(K_ENTER);
    ck_assert_int_eq(session_in_play()->run.meta.kind.puzzle, 4);
}

SCREEN_TEST(a_puzzle_that_was_rewound_is_solved_with_no_medal_or_time)
{
    copy_sample("records-1-rewound", in_records("pete.records"));
    open_campaign();
    ASSERT_SHOWS("4 of 40 solved");
    select_row("● The mother lode");
    ck_assert_str_eq(list_selected_row(&app->screens->list)->value, "Solved");
    ASSERT_DOES_NOT_SHOW("Your best time");
}

SCREEN_TEST(a_medal_that_was_won_at_a_lower_speed_is_marked)
{
    Text text = {0};
    text_add_string(&text, "prospector-records 1\n"
                           "puzzle 2026-03-01 slow 70 4 600 130 533\n"
                           "puzzle 2026-03-02 fast 100 4 800 130 533\nend\n");
    write_file(in_records("pete.records"), text.data);
    text_free(&text);
    open_campaign();
    select_row("● Dry well");
    ck_assert_str_eq(list_selected_row(&app->screens->list)->value, "Gold");
    ASSERT_SHOWS("Your best time is 0:12.0, at 70% speed.");
}

SCREEN_TEST(a_puzzle_that_is_cleared_with_too_few_points_wins_no_medal)
{
    Run new_run;
    Attempt bot = {0};
    open_campaign();
    set_up_campaign_stage(PETE, campaign_find(PETE, STAGE_PUZZLE, 24), &new_run);
    ck_assert(attempt_by_bot(&bot, &new_run.settings, NULL));
    ck_assert_uint_lt(bot.report.frames, new_run.meta.stage.par);
    play_open(app, session_start(&app->sessions, &new_run, -1),
              (PlayOptions){.way_back = WAY_BACK});
    play_controls(&bot.inputs);
    attempt_free(&bot);
    wait_for_screen("Results");
    ASSERT_SHOWS("A medal needs 780 points");
    choose_row(WAY_BACK);
    select_row("● Double or nothing");
    ck_assert_str_eq(list_selected_row(&app->screens->list)->value, "Solved");
}

SCREEN_TEST(the_last_mine_leads_to_the_ending_which_can_be_seen_again)
{
    solve_first(39);
    open_campaign();
    press(K_ENTER);
    play_solution();
    press(K_ENTER);
    ASSERT_SCREEN("Campaign complete");
    assert_picture("campaign-ending");
    press(K_ENTER);
    ASSERT_SCREEN("Campaign");
    assert_selected("The ending");
    press(K_ENTER);
    ASSERT_SCREEN("Campaign complete");
}
