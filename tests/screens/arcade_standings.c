/* Tests the arcade's Standings screen. */
#include "arcade_visit.h"

#ifdef HAVE_SQLITE
#include "arcade/db/calendar.h"

static void show(const char *name, int steps)
{
    visit_as(name);
    choose_row("Standings");
    for (int i = 0; i < steps; i++)
        press(K_RIGHT);
}

static void go_back_in_time(void)
{
    select_row("When");
    press(K_LEFT);
}

SCREEN_TEST(a_days_table_scrolls_and_finds_the_visitor)
{
    for (int i = 0; i < 40; i++)
        add_daily_score("pete", 0, phrase_of("player%d", i).text, 12000 - 100 * (uint64_t)(i / 2));
    add_daily_score("pete", 1, "alexanderthe", 500);
    show("player37", 0);
    assert_picture("arcade-day");
    ASSERT_DOES_NOT_SHOW("player37");
    choose_row("You");
    ASSERT_SHOWS("► 37 player37");
    go_back_in_time();
    ASSERT_SHOWS("Yesterday");
    ASSERT_SHOWS("Winner: alexanderthe");
}

SCREEN_TEST(a_past_week_has_its_champion)
{
    add_daily_score("pete", 0, "ada", 5);
    add_daily_score("pete", 7, "ada", 5);
    add_daily_score("pete", 7, "bob", 9);
    add_daily_score("dan", 8, "bob", 1);
    show("ada", 1);
    ASSERT_SHOWS("Leader: ada");
    go_back_in_time();
    assert_picture("arcade-week");
    ASSERT_SHOWS("Champion: bob");
}

SCREEN_TEST(a_season_is_final_an_hour_after_it_ends)
{
    Arcade *arcade = test_arcade();
    copy_string(arcade->season_first, DATE_SIZE, "2026-02-01");
    season_remember(arcade);
    copy_string(arcade->season_first, DATE_SIZE, "2026-03-15");
    add_daily_score("pete", 0, "ada", 5);
    add_daily_score("pete", 50, "bob", 5);
    set_wall_clock(clock_wall() + (12 * 60 + 10) * 60 * SECOND);
    show("ada", 2);
    go_back_in_time();
    ASSERT_SHOWS("2026-02-01 to 2026-03-14");
    ASSERT_SHOWS("Leader: ada");
    set_wall_clock(clock_wall() + 3600 * SECOND);
    press(K_LEFT);
    ASSERT_SHOWS("2026-01-01 to 2026-01-31");
    ASSERT_SHOWS("Champion: bob");
    press(K_RIGHT);
    assert_picture("arcade-season");
    ASSERT_SHOWS("Champion: ada");
}

SCREEN_TEST(high_scores_ratings_and_latest_games)
{
    add_replay(add_ranked_score("pete", "bob", 9000), "game pete\nseed 1\nright 30\nend\n");
    add_duel("ada", "bob");
    show("ada", 3);
    assert_picture("arcade-high-scores");
    ASSERT_SHOWS("Leader: bob");
    press(K_RIGHT);
    ASSERT_SHOWS("1516");
    press(K_RIGHT);
    assert_picture("arcade-latest");
    choose_row("03-14  bob");
    choose_row("Race");
    wait_for_text("Press a key to start");
}

SCREEN_TEST(todays_replays_wait_for_the_visitors_own_try)
{
    add_replay(add_daily_score("pete", 0, "bob", 50), "game pete\nseed 1\nright 30\nend\n");
    member("ada");
    show("ada", 0);
    choose_row(" 1 bob");
    ASSERT_SHOWS("hidden until your own try is over");
    press(K_ESCAPE);
    add_daily_score("pete", 0, "ada", 0);
    press(K_ENTER);
    ASSERT_SHOWS("bob scored 50");
}
#endif
