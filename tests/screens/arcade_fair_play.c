/* Tests that no window shows what a game hides, who is rated, and how days turn and close. */
#include "arcade_visit.h"
#include "playing.h"
#include "stored_files.h"

#ifdef HAVE_SQLITE
#include "arcade/db/boards.h"
#include "arcade/db/days.h"
#include "arcade/db/logs.h"
#include "arcade/db/ratings.h"
#include "arcade/db/status_file.h"
#include "arcade/policy/match_results.h"
#include "arcade/policy/race_results.h"
#include "arcade/policy/unfinished_tries.h"
#include "arcade/ssh_commands.h"

#include <stdlib.h>

#define HOUR (3600 * SECOND)
#define TANKS "game tunneler\nseed 1\nmap skirmish\n"

enum { LUCKY_SEED = 36 }; /* a goodie is just to the right of the start */

static void play_in_other_window(const VisitorSlot *slot, const char *game, const char *replay)
{
    Path path = path_of("%s/%d.replay", test_arcade()->folder.text, slot->number);
    ck_assert(status_file_write(path.text, replay));
    slot_announce(slot, game, &(Run){0}, path.text);
}

static void watch_as_guest(const char *name)
{
    visit_as(NULL);
    choose_row("Who is here");
    choose_row(name);
    ASSERT_SCREEN("Replay viewer");
}

static bool offers(const char *command)
{
    set_window(80, 70);
    press('?');
    bool is_offered = screen_shows(command);
    press(K_ESCAPE);
    return is_offered;
}

SCREEN_TEST(a_second_window_cannot_watch_the_first)
{
    play_in_other_window(other_visitor("ada"), "tunneler", TANKS "wait 9\n");
    visit_as("ada");
    choose_row("Who is here");
    choose_row("ada");
    ASSERT_SCREEN("Who is here");
    ASSERT_SHOWS("You cannot watch your own game.");
}

SCREEN_TEST(a_spectator_sees_no_more_than_the_player_until_the_end)
{
    const VisitorSlot *ada = other_visitor("ada");
    play_in_other_window(ada, "tunneler", TANKS "wait 9\n");
    watch_as_guest("ada");
    ck_assert(!offers("whole map") && !offers("next player"));
    play_in_other_window(ada, "pete", "game pete\nseed 1\nwait 9\n");
    watch_as_guest("ada");
    ck_assert(!offers("whole map") && !offers("would chase"));
    play_in_other_window(ada, "tunneler", TANKS "wait 9\nend\n");
    watch_as_guest("ada");
    ck_assert(offers("whole map") && offers("next player"));
}

SCREEN_TEST(a_spectator_sees_nothing_of_a_game_that_is_paused_or_not_begun)
{
    const VisitorSlot *ada = other_visitor("ada");
    play_in_other_window(ada, "pete", "game pete\nseed 1\nmeta began 5\nwait 9\nmeta pause 500\n");
    watch_as_guest("ada");
    ASSERT_SHOWS("Waiting for the player.");
    play_in_other_window(ada, "pete", "game pete\nseed 1\n");
    watch_as_guest("ada");
    ASSERT_SHOWS("Waiting for the");
    play_in_other_window(ada, "pete", "game pete\nseed 1\nmeta began 5\nwait 9\n");
    watch_as_guest("ada");
    ASSERT_DOES_NOT_SHOW("Waiting for the");
}

static Status fetch(const char *name, const char *id)
{
    Text out = {0};
    Status status = ssh_command_get(test_arcade(), member(name).number, id, &out, &(Problem){0});
    text_free(&out);
    return status;
}

SCREEN_TEST(a_runner_cannot_see_the_mine_through_the_others)
{
    static const char *const names[] = {"ada", "bob", "cy"};
    Race runners[3];
    Settings settings;
    Problem problem;
    ck_assert(preferences_resolve(&app->preferences, games[0], &settings, &problem));
    for (int i = 0; i < 3; i++)
        ck_assert(race_join(&runners[i], 7, &settings, member(names[i]).name, &problem));
    race_start(&runners[2], 1);
    Phrase finished = add_ranked_score("pete", "cy", 15);
    add_replay(finished, "game pete\nend\n");
    race_report(&runners[2], RUNNER_HOME, 1, 900);
    race_result_store(test_arcade(), &runners[2], finished.text);
    play_in_other_window(other_visitor("bob"), "pete", "game pete\nwait 9\n");

    visit_as("ada");
    choose_row("Races");
    choose_row("Watch");
    ASSERT_SHOWS("you are still digging");
    visit_as("ada");
    choose_row("Who is here");
    choose_row("bob");
    ASSERT_SHOWS("you are still digging");
    ck_assert_int_eq(fetch("stranger", finished.text), STATUS_FAILED);

    race_report(&runners[0], RUNNER_LOST, 0, 0);
    press(K_ESCAPE);
    choose_row("bob");
    ASSERT_SCREEN("Replay viewer");
    race_report(&runners[1], RUNNER_LOST, 0, 0);
    ck_assert_int_eq(fetch("stranger", finished.text), STATUS_OK);
}

static bool log_has(const char *words)
{
    return file_has(arcade_log_path(test_arcade()), words);
}

static void begin_try(const char *name, const char *title)
{
    member(name);
    visit_as(name);
    choose_row("Daily games");
    choose_row(title);
}

static int64_t days_score(const char *name)
{
    Board board = board_of_day(test_arcade(), games[0], "2026-03-14");
    int64_t score = 0;
    for (size_t i = 0; i < board.count; i++)
        if (strcmp(board.rows[i].name, name) == 0)
            score = board.rows[i].values[0];
    board_free(&board);
    return score;
}

SCREEN_TEST(a_try_that_is_unfinished_when_its_day_closes_counts_as_it_stands)
{
    Day day = day_of(games[0], "2026-03-14");
    day_set_seed(test_arcade(), &day, LUCKY_SEED);
    begin_try("bob", "Prospector Pete"); /* and he never moves */
    begin_try("ada", "Prospector Pete");
    press('d');
    pass_time(SECOND);
    visit_as("ada");
    Nanos midnight = (Nanos)days_between(FIRST_DATE, "2026-03-15") * 24 * HOUR;
    set_wall_clock(midnight + HOUR - 60 * SECOND);
    ck_assert(!unfinished_tries_are_due(test_arcade()));

    set_wall_clock(midnight + HOUR);
    choose_row("Continue");
    ck_assert_int_eq(days_score("ada"), 15);
    ck_assert(!unfinished_tries_are_due(test_arcade()));
    ck_assert(log_has("counted") && !log_has("damaged"));
    choose_row("Give up");
    choose_row("Give up");
    ck_assert_int_eq(days_score("ada"), 15);
    ck_assert_int_eq(database_number(test_arcade()->database,
                                     "SELECT group_concat(kind) = 'daily,practice' FROM"
                                     " (SELECT kind FROM games WHERE account ORDER BY rowid)",
                                     NULL),
                     1);
}

/* Ends a match in the way that a server does. Its first seat has won. */
static void end_match(StartingPlayer first, StartingPlayer second)
{
    Run run = {0};
    MatchResults results;
    Problem problem;
    set_option("lives", "1");
    set_option("map", "classic");
    set_option("size", "400x300");
    set_option("seed", "1");
    ck_assert(
        preferences_resolve(&app->preferences, default_match_game(), &run.settings, &problem));
    run_begin(&run);
    /* The second tank leaves its base, and uses up its energy by firing. */
    run_frames(&run, controls_for(1, HELD_DOWN | HELD_FIRE), 100000);
    ck_assert(run_outcome(&run, 0).won);
    const MatchHooks *hooks = match_results_hooks(&results, test_arcade(), "none.socket");
    hooks->ended(hooks->context, &run, (StartingPlayer[MAX_SEATS]){first, second}, "");
    run_free(&run);
}

static int64_t rating(const char *name)
{
    Ratings ratings = ratings_work_out(test_arcade(), default_match_game());
    int64_t points = rating_of(&ratings, member(name).number).rating;
    free(ratings.of_account);
    return points;
}

SCREEN_TEST(only_ready_players_are_rated_and_a_bot_wins_nothing_for_the_absent)
{
    member("ada");
    member("bob");
    end_match((StartingPlayer){"ada", .is_rated = false},
              (StartingPlayer){"bob", .is_rated = false});
    end_match((StartingPlayer){"ada", .is_rated = true},
              (StartingPlayer){"bob", .is_rated = false});
    ck_assert(rating("ada") == 1500 && rating("bob") == 1500);
    end_match((StartingPlayer){"ada", .is_rated = true, .lost_by_absence = true},
              (StartingPlayer){"bob", .is_rated = true});
    ck_assert(rating("ada") == 1484 && rating("bob") == 1516);
}

static void add_tank_try(const char *name, int lives, int frames)
{
    Run run = {0};
    Problem problem;
    set_option("lives", phrase_of("%d", lives).text);
    set_option("map", "skirmish");
    ck_assert(
        preferences_resolve(&app->preferences, default_match_game(), &run.settings, &problem));
    run_begin(&run);
    run_frames(&run, 0, (uint64_t)frames);
    GameRecord record;
    ck_assert(
        game_record_find(test_arcade(), add_daily_score("tunneler", 0, name, 3).text, &record));
    record.tie_break = tie_break_pack(&run);
    game_record_store(test_arcade(), &record);
    run_free(&run);
}

SCREEN_TEST(equal_tank_scores_go_by_lives_left_and_then_time)
{
    add_tank_try("ada", 2, 20);
    add_tank_try("bob", 3, 200);
    add_tank_try("cy", 3, 100);
    add_tank_try("dee", 3, 100);
    begin_try("eve", "Tunneler");
    press('x');
    pass_time(SECOND);
    give_up();
    ck_assert_int_gt(database_number(test_arcade()->database,
                                     "SELECT tie_break FROM games ORDER BY rowid DESC", NULL),
                     0);
    ck_assert(log_has("tried"));

    member("fay");
    visit_as("fay");
    choose_row("Daily games");
    select_row("Tunneler");
    ASSERT_SHOWS(TIE_BREAK_RULE);
    press(K_ESCAPE);
    choose_row("Standings");
    select_row("Game");
    press(K_LEFT);
    assert_picture("arcade-tie-breaks");
}

static void assert_day(const char *utc_date, int utc_hour, const char *today, bool was_open)
{
    char date[DATE_SIZE], yesterday[DATE_SIZE];
    set_wall_clock(((Nanos)days_between(FIRST_DATE, utc_date) * 24 + utc_hour) * HOUR);
    arcade_today(test_arcade(), date);
    date_after(yesterday, date, -1);
    ck_assert_str_eq(date, today);
    ck_assert_int_eq(day_is_open(test_arcade(), yesterday), was_open);
}

SCREEN_TEST(the_day_turns_in_the_arcades_zone_and_is_told_in_the_visitors)
{
    setenv("TZ", "JST-9", true);
    write_config_file("arcade", "time-zone \"America/New_York\"\n");
    assert_day("2026-01-10", 4, "2026-01-09", false);
    assert_day("2026-01-10", 5, "2026-01-10", true);
    assert_day("2026-01-10", 6, "2026-01-10", false);
    assert_day("2026-07-10", 4, "2026-07-10", true);

    assert_day("2026-03-08", 5, "2026-03-08", true); /* this day has 23 hours */
    visit_as(NULL);
    choose_row("Daily games");
    ASSERT_SHOWS("New games at 13:00, in 23 h");
    ck_assert_str_eq(getenv("TZ"), "JST-9");

    assert_day("2027-01-01", 2, "2026-12-31", false);
    Arcade loaded;
    ck_assert(arcade_load(&loaded, NULL, &(Problem){0}));
    ck_assert_str_eq(loaded.season_first, "2026-01-01");
    begin_try("ada", "Dan the Digger");
    Day day = day_of(games[1], "2026-12-31");
    ck_assert(day_find_try(test_arcade(), &day, member("ada").number, &(Try){0}));
}

static void practise_dan(void)
{
    choose_row("Dan the Digger");
    ck_assert(session_in_play()->run.meta.kind.practice);
    for (int turn = 0; turn < 22; turn++)
        press(turn % 2 ? K_LEFT : K_RIGHT);
    press(K_ESCAPE);
    choose_row("Back to");
}

SCREEN_TEST(only_practice_at_the_arcades_own_day_earns_a_streak)
{
    write_config_file("arcade", "time-zone \"Australia/Sydney\"\n");
    assert_day("2026-03-14", 20, "2026-03-15", false);
    begin_try("ada", "Dan the Digger");
    press(K_RIGHT);
    give_up();

    visit_as("ada");
    choose_row("Daily games");
    select_row("Day");
    press(K_LEFT);
    practise_dan(); /* the game of the 14th, which is still today in UTC */
    ASSERT_SHOWS("Play today to start a streak");
    select_row("Day");
    press(K_RIGHT);
    practise_dan();
    ASSERT_SHOWS("Streak: 1 day");
}
#endif
