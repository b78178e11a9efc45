/* The Daily games screen: which try counts, the streak, the calendar and the line for a chat. */
#include "driver.h"
#include "playing.h"
#include "stored_files.h"
#include "ui/dispatch.h"
#include "ui/screens/daily/daily_menu.h"

#include <stdlib.h>

#define DAN "Dan the Digger"

/* Sets the wall clock to an hour of a day in UTC, and starts the program again at this screen. */
static void come_back(const char *date, int hour)
{
    restart_app();
    set_wall_clock(((Nanos)days_between(FIRST_DATE, date) * 24 + hour) * 3600 * SECOND);
    set_option("name", "Ada");
    daily_menu_open(app);
}

/* Dan walks to and fro on the surface. */
static void take_turns(int turns)
{
    for (int turn = 0; turn < turns; turn++)
        press(turn % 2 ? K_LEFT : K_RIGHT);
}

static void leave_game(void)
{
    press(K_ESCAPE);
    choose_row(BACK_TO_DAILY_GAMES);
    ASSERT_SCREEN("Daily games");
}

static void play_dan(int turns)
{
    choose_row(DAN);
    take_turns(turns);
    give_up();
    choose_row(BACK_TO_DAILY_GAMES);
}

static void play_dan_on(const char *date, int hour)
{
    come_back(date, hour);
    play_dan(22);
}

SCREEN_TEST(the_screen_shows_what_is_played_and_left)
{
    play_dan_on("2026-03-13", 12);
    play_dan_on("2026-03-14", 12);
    assert_picture("daily");
    ASSERT_SHOWS("Streak: 2 days");
    ASSERT_SHOWS("New games at 00:00, in 12 h");
    ck_assert(app_wake(app).at == NEVER);
}

SCREEN_TEST(each_game_says_that_the_try_counts_and_a_look_does_not_spend_it)
{
    daily_menu_open(app);
    for (int i = 0; games[i]; i++)
        for (int look = 0; look < 2; look++) {
            choose_row(games[i]->info->title);
            ASSERT_SHOWS("this try counts");
            leave_game();
        }
    choose_row(DAN);
    press('x'); /* this starts the game, but is no move */
    leave_game();
    ASSERT_SHOWS("Your first try counts");
}

SCREEN_TEST(choosing_the_game_again_resumes_the_try_and_then_it_is_practice)
{
    come_back("2026-03-14", 12);
    choose_row(DAN);
    take_turns(3);
    leave_game();
    ASSERT_SHOWS("Unfinished");
    press(K_ENTER);
    ASSERT_SHOWS("Paused");
    choose_row("Give up");
    choose_row("Give up");
    choose_row(BACK_TO_DAILY_GAMES);
    ASSERT_SHOWS("0 diamonds");
    choose_row(DAN);
    ASSERT_SHOWS("this is practice");
}

SCREEN_TEST(giving_up_at_once_earns_no_streak)
{
    come_back("2026-03-14", 12);
    play_dan(3);
    ASSERT_SHOWS("Play today to start a streak");
}

SCREEN_TEST(half_a_minute_of_any_game_keeps_the_streak)
{
    play_dan_on("2026-03-13", 12);
    come_back("2026-03-14", 12);
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    choose_row("Tunneler");
    press('x');
    pass_time(31 * SECOND);
    leave_game();
    ASSERT_SHOWS("Streak: 2 days");
}

SCREEN_TEST(the_streak_counts_the_players_own_days)
{
    setenv("TZ", "PST8", true);
    play_dan_on("2026-03-09", 17); /* Monday morning */
    play_dan_on("2026-03-11", 3);  /* Tuesday evening, so Tuesday's game in UTC was missed */
    play_dan_on("2026-03-11", 17); /* Wednesday morning, and still the same game */
    ASSERT_SHOWS("Streak: 3 days");
    ASSERT_SHOWS("New games at 16:00");
    come_back("2026-03-13", 7); /* late on Thursday */
    ASSERT_SHOWS("Streak: 3 days");
    come_back("2026-03-13", 9);
    ASSERT_SHOWS("Streak: 0 days (best 3)");
}

SCREEN_TEST(a_wrong_clock_does_no_lasting_harm)
{
    play_dan_on("2026-03-13", 12);
    play_dan_on("2036-01-01", 12);
    play_dan_on("1970-01-01", 12);
    come_back("2026-03-14", 12);
    ASSERT_SHOWS("Streak: 1 day");
    play_dan(22);
    ASSERT_SHOWS("Streak: 2 days");
    choose_row(DAN);
    ASSERT_SHOWS("this is practice");
}

SCREEN_TEST(an_earlier_day_is_practice_and_earns_nothing)
{
    come_back("2026-03-14", 12);
    click_text("20  ");
    ASSERT_SHOWS("◄ Today ►");
    click_text("10  ");
    ASSERT_SHOWS("◄ 10 Mar ►");
    choose_row(DAN);
    ASSERT_SHOWS("Daily game of 10 Mar");
    ASSERT_SHOWS("this is practice");
    take_turns(22);
    leave_game();
    ASSERT_SHOWS("Play today to start a streak");
    ASSERT_DOES_NOT_SHOW("•");
}

SCREEN_TEST(the_calendar_steps_by_days_and_months_and_stops_at_today)
{
    come_back("2024-03-31", 12);
    select_row("Month");
    press(K_LEFT);
    ASSERT_SHOWS("February 2024");
    ASSERT_SHOWS("◄ 29 Feb ►");
    press(K_RIGHT);
    ASSERT_SHOWS("◄ 29 Mar ►");
    select_row("Day");
    for (int day = 0; day < 4; day++)
        press(K_RIGHT);
    ASSERT_SHOWS("◄ Today ►");
    ASSERT_SHOWS("March 2024");
}

/* March 2026 lies in six weeks, which is the most that a month can. */
SCREEN_TEST(a_small_window_shows_the_calendar_while_day_or_month_is_selected)
{
    play_dan_on("2026-03-13", 12);
    come_back("2026-03-14", 12);
    set_window(40, 14);
    ASSERT_DOES_NOT_SHOW("March 2026");
    int x, y, row_before;
    ck_assert(find_text("◄ Today", &x, &row_before));
    select_row("Day");
    ck_assert(find_text("◄ Today", &x, &y));
    ck_assert_int_eq(y, row_before);
    assert_picture("daily-calendar");

    click_text("13•");
    ASSERT_SHOWS("◄ 13 Mar ►");
    ASSERT_SHOWS("0 diamonds");
    select_row("Month");
    press(K_LEFT);
    ASSERT_SHOWS("February 2026");
}

SCREEN_TEST(a_screen_left_open_past_midnight_starts_the_new_game)
{
    come_back("2026-03-14", 23);
    pass_time(3601 * SECOND);
    choose_row(DAN);
    ASSERT_SHOWS("Daily game of 15 Mar");
    ASSERT_SHOWS("this try counts");
}

SCREEN_TEST(the_result_is_copied_on_request_and_printed_on_leaving)
{
    const char *line = "Dan the Digger, 14 Mar: 0 diamonds, 0 levels done, streak 2";
    play_dan_on("2026-03-13", 12);
    come_back("2026-03-14", 12);
    choose_row(DAN);
    take_turns(22);
    give_up();
    ck_assert_ptr_nonnull(strstr(text_string(&app->messages.parting), line));
    ck_assert_uint_eq(app->messages.to_copy.length, 0);
    choose_row("Copy the result");
    ck_assert_str_eq(text_string(&app->messages.to_copy), line);
    come_back("2026-03-14", 13);
    choose_row("Copy results");
    ck_assert_str_eq(text_string(&app->messages.to_copy), line);
}

/* It was played at 22:00 UTC on the 13th, which in Sydney was the morning of the 14th. */
SCREEN_TEST(a_streak_and_tries_from_release_2_0_go_on)
{
    write_file(in_records("dan.records"),
               "prospector-records 1\ntotals 2 60 9 1 0 9\nlessons 0\n"
               "streak 2026-03-13 20260313-220000-000001-1-dan 4 6\n"
               "daily 2026-03-12 20260312-220000-000001-1-dan 100 2 30 7 1 0 7 1\nend\n");
    setenv("TZ", "AEDT-11", true);
    play_dan_on("2026-03-14", 22);
    ASSERT_SHOWS("Streak: 5 days (best 6)");
    click_text("13•");
    ASSERT_SHOWS("Played");
    click_text("12•");
    ASSERT_SHOWS("7 diamonds");
}

SCREEN_TEST(the_sample_of_the_newest_records_opens_whole)
{
    copy_sample("records-2/dan.records", in_records("dan.records"));
    daily_menu_open(app);
    ASSERT_SHOWS("Streak: 1 day (best 3)");
    ASSERT_SHOWS("Played");
    click_text("11•");
    choose_row("Copy results");
    ck_assert_str_eq(text_string(&app->messages.to_copy),
                     "Dan the Digger, 11 Mar: 7 diamonds, 1 level done, streak 3");
}
