/* Tests the play side of the campaign: the strip of words, hints, the solution, Retry and Rewind.
 */
#include "playing.h"

#include "replay/campaign.h"
#include "store/records/campaign_progress.h"

static const CampaignStage *first_puzzle(void)
{
    return campaign_find(games[0], STAGE_PUZZLE, 1);
}

/* In the first puzzle the flood drowns a player who does nothing. */
static void drown(void)
{
    press('x');
    wait_for_screen("Results");
}

static StageProgress progress_of_first_puzzle(void)
{
    CampaignProgress progress = campaign_progress(&session_in_play()->record_keeper.records);
    return progress.stages[campaign_position(games[0], first_puzzle())];
}

SCREEN_TEST(the_mine_stands_still_above_its_words_and_medal_times)
{
    start_puzzle(1);
    pass_time(5 * SECOND);
    ck_assert_uint_eq(frame_in_play(), 0);
    ASSERT_SHOWS(session_in_play()->run.meta.stage.aim);
    ASSERT_SHOWS("Gold");
    assert_picture("puzzle-ready");
}

SCREEN_TEST(the_words_of_every_stage_fit_under_its_mine)
{
    static const Rect windows[] = {
        {0, 0, 80, 24}, {0, 0, LEAST_WIDTH, LEAST_HEIGHT}, {0, 0, 160, 14}};
    const Campaign *campaign = campaign_of(games[0]);
    for (int i = 0; i < campaign->stage_count; i++) {
        Run new_run;
        set_up_campaign_stage(games[0], &campaign->stages[i], &new_run);
        play_open(app, session_start(&app->sessions, &new_run, -1),
                  (PlayOptions){.way_back = WAY_BACK});
        for (size_t w = 0; w < sizeof windows / sizeof *windows; w++) {
            int x, y;
            set_window(windows[w].width, windows[w].height);
            ASSERT_SHOWS(session_in_play()->run.meta.stage.aim);
            ASSERT_SHOWS("Esc Pause");
            ck_assert(find_text(session_in_play()->run.meta.stage.title, &x, &y));
            ck_assert_int_gt(canvas.player_area.height, 0);
            ck_assert_int_lt(canvas.player_area.y, y);
        }
        screen_close(app->screens);
        pass_time(0);
    }
}

SCREEN_TEST(the_hint_waits_for_two_failures_and_the_solution_for_five)
{
    start_puzzle(1);
    for (int failures = 1; failures <= 5; failures++) {
        ck_assert_int_eq(screen_shows("Hint:"), failures > 2);
        press('x');
        press('r');
        ck_assert_int_eq(screen_shows("Hint:"), failures >= 2);
        ck_assert_int_eq(screen_shows("Show the solution"), failures == 5);
        if (failures < 5)
            press('r');
    }
    assert_picture("puzzle-lost");
    choose_row("Show the solution");
    ASSERT_DOES_NOT_SHOW("Show the solution");
    press(K_ESCAPE);
    ASSERT_SCREEN("Results");
}

SCREEN_TEST(leaving_a_mine_does_not_take_its_hint_away)
{
    for (int visit = 0; visit < 3; visit++) {
        start_puzzle(1);
        ck_assert_int_eq(screen_shows("Hint:"), visit == 2);
        drown();
        press(K_ESCAPE);
    }
    start_puzzle(2);
    ASSERT_DOES_NOT_SHOW("Hint:");
}

SCREEN_TEST(a_single_mine_shows_no_lives_and_no_level)
{
    start_puzzle(1);
    press('x');
    ASSERT_SHOWS("Found 0/");
    ASSERT_DOES_NOT_SHOW("♥");
    ASSERT_DOES_NOT_SHOW("Level");
}

SCREEN_TEST(the_smallest_window_has_room_for_the_advice_and_the_place_of_death)
{
    int x, y;
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    start_puzzle(1);
    drown();
    ASSERT_SHOWS(session_in_play()->record_keeper.tracker.last.report.advice);
    ck_assert(find_text("┌", &x, &y));
    ck_assert_int_lt(canvas.player_area.y, y);
}

SCREEN_TEST(a_solved_puzzle_wins_its_medal_and_offers_the_next_mine)
{
    start_puzzle(1);
    play_solution();
    ASSERT_SHOWS("Gold medal");
    assert_picture("puzzle-solved");
    ck_assert_int_eq(progress_of_first_puzzle().medal, MEDAL_GOLD);
    const CampaignStage *next =
        campaign_next_stage(&session_in_play()->record_keeper.records, first_puzzle());
    press(K_ENTER);
    ck_assert_ptr_eq(session_in_play()->record_keeper.campaign_stage, next);
}

SCREEN_TEST(a_retry_is_under_way_within_a_second_of_the_death)
{
    start_puzzle(1);
    press('x');
    for (int tenths = 0; tenths < 1200 && !run_outcome(&session_in_play()->run, 0).interlude;
         tenths++)
        pass_time(SECOND / 10);
    tap_keys("rs", SECOND / 10);
    ASSERT_SCREEN("Play");
    ck_assert(frame_in_play() > 0 && frame_in_play() < 10);
    ck_assert_ptr_eq(session_in_play()->record_keeper.campaign_stage, first_puzzle());
}

SCREEN_TEST(rewind_goes_back_a_few_seconds_and_further_with_left)
{
    start_quiet_mine();
    press(K_RIGHT);
    pass_time(3 * SECOND);
    press('x');
    press(' ');
    wait_for_screen("Results");
    uint64_t death = session_in_play()->record_keeper.tracker.last.inputs.length;
    choose_row("Rewind");
    ASSERT_SHOWS("3 s before the end");
    press(K_ESCAPE);
    choose_row("Rewind");
    press(K_LEFT);
    press(K_LEFT);
    press(K_RIGHT);
    ASSERT_SHOWS("4 s before the end");
    press(K_ENTER);
    pass_time(5 * SECOND);
    ck_assert_uint_eq(frame_in_play(), death - (uint64_t)(4 * SECOND / games[0]->frame_time));
    ck_assert_ptr_nonnull(strstr(replay_in_play(), "meta rewound yes"));
    ck_assert(!run_is_ranked(&session_in_play()->run));
    give_up();
    choose_row("Back to your game");
    ck_assert_ptr_null(strstr(replay_in_play(), "rewound"));
}

SCREEN_TEST(a_rewound_try_solves_a_puzzle_but_wins_no_medal)
{
    start_puzzle(1);
    drown();
    choose_row("Rewind");
    assert_picture("rewind");
    for (int presses = 0; presses < 120 && !screen_shows("At the start"); presses++)
        press(K_LEFT);
    press(K_ENTER);
    play_solution();
    ASSERT_SHOWS("A rewound try wins no medal.");
    StageProgress progress = progress_of_first_puzzle();
    ck_assert(progress.is_solved && progress.medal == MEDAL_NONE && progress.frames == 0);
    press('r');
    ck_assert(!session_in_play()->run.meta.kind.rewound);
    ck_assert_ptr_null(session_in_play()->presenter.view.rivals.ghost_race.ghost);
}

SCREEN_TEST(rewind_is_not_offered_during_a_ranked_try)
{
    app->sessions.hooks.wall_clock = clock_wall;
    start_game("pete");
    drown();
    ASSERT_DOES_NOT_SHOW("Rewind");
    press('r');
    drown();
    ASSERT_DOES_NOT_SHOW("Rewind");
}
