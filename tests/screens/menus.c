/* Tests the main menu, and the list of saved games. */
#include "playing.h"
#include "ui/dispatch.h"
#include "ui/screens/menus/main_menu.h"
#include "ui/screens/menus/saved_list.h"

/* With a calm display the bot does not play, so the picture stays the same and costs no time. */
static void open_still_menu(void)
{
    canvas.display.calm = true;
    main_menu_open(app);
}

static void leave_game(const char *game, bool is_finished)
{
    Session *session = new_session(game);
    for (int frame = 0; frame < 3; frame++)
        live_force(&session->live, HELD_LEFT, app->now);
    if (is_finished)
        session_finish(session);
    session_close(session);
}

static size_t count_recordings(void)
{
    Listing listing = list_folder(app->sessions.store.games.text, RECORDING_SUFFIX);
    size_t count = listing.count;
    listing_free(&listing);
    return count;
}

SCREEN_TEST(a_new_player_starts_the_first_lesson_with_enter_twice)
{
    open_still_menu();
    assert_picture("menus-main");
    ASSERT_SHOWS("► Campaign");
    ASSERT_DOES_NOT_SHOW("Continue");
    press(K_ENTER);
    press(K_ENTER);
    ASSERT_SHOWS("Lesson: Dig and collect");
    ck_assert_uint_eq(count_recordings(), 1);
}

SCREEN_TEST(escape_selects_quit_and_does_not_leave)
{
    open_still_menu();
    press(K_ESCAPE);
    press(K_ESCAPE);
    ASSERT_SHOWS("► Quit");
    press(K_ENTER);
    ASSERT_SCREEN("");
}

SCREEN_TEST(no_row_has_a_panel_that_is_cut_off)
{
    leave_game("tunneler", false);
    open_still_menu();
    pass_time(0);
    for (int row = 0; row < app->screens->list.count; row++) {
        ASSERT_DOES_NOT_SHOW("…");
        press(K_DOWN);
    }
}

SCREEN_TEST(the_bot_plays_behind_the_logo_until_the_menu_goes_still)
{
    main_menu_open(app);
    pass_time(2 * SECOND);
    ck_assert(picture_changes_within(3 * SECOND));
    app->active_at -= 100 * SECOND;
    pass_time(10 * SECOND);
    ck_assert(app_wake(app).at == NEVER);
    press(K_DOWN);
    ASSERT_SHOWS("► Prospector Pete");
    ck_assert(picture_changes_within(3 * SECOND));
    ck_assert_uint_eq(count_recordings(), 0);
}

SCREEN_TEST(the_bot_does_not_play_on_a_slow_link_or_where_it_cannot_be_seen)
{
    canvas.display.slow_link = true;
    main_menu_open(app);
    pass_time(SECOND);
    ck_assert(app_wake(app).at == NEVER);
    canvas.display.slow_link = false;
    set_window(80, LEAST_HEIGHT);
    pass_time(SECOND);
    ck_assert(app_wake(app).at == NEVER);
}

SCREEN_TEST(continue_names_the_saved_game_and_resumes_it)
{
    leave_game("dan", false);
    open_still_menu();
    ASSERT_SHOWS("► Continue: Dan");
    ASSERT_SHOWS("3 turns, 14 Mar");
    press(K_ENTER);
    ASSERT_SHOWS("Paused");
    choose_row("Back to the menu");
    ASSERT_SCREEN("Game menu");
    ck_assert_ptr_eq(app->screens->game, game_named("dan"));
}

SCREEN_TEST(continue_asks_if_there_are_several_games)
{
    leave_game("dan", false);
    leave_game("pete", false);
    open_still_menu();
    choose_row("Continue: 2 saved games");
    assert_picture("menus-saved-games");
    choose_row("Dan");
    ASSERT_SHOWS("Paused");
    ck_assert_ptr_eq(app->screens->game, game_named("dan"));
}

SCREEN_TEST(resuming_with_nothing_saved_fails_with_the_reason)
{
    Problem failure;
    saved_list_open_alone(app, main_menu_open, &failure);
    pass_time(0);
    ASSERT_SCREEN("");
    ck_assert_str_eq(failure.text, "there is no unfinished game to resume");
}

SCREEN_TEST(what_was_played_last_is_selected)
{
    leave_game("pete", true);
    leave_game("tunneler", true);
    open_still_menu();
    ASSERT_SHOWS("► Tunneler");
}

SCREEN_TEST(the_selection_stays_on_its_row_when_continue_appears)
{
    open_still_menu();
    choose_row("Dan the Digger");
    leave_game("dan", false);
    press(K_ESCAPE);
    ASSERT_SHOWS("Continue: Dan");
    ASSERT_SHOWS("► Dan the Digger");
}

static void add_races(Screen *menu, List *list)
{
    (void)menu;
    list_add(list, (Row){"Races", "Race the others who are here.", .id = 99});
}

static Session *refuse_daily(void *context, const Game *game, Problem *problem)
{
    (void)context;
    problem_set(problem, "The arcade is out of %s.", game->name);
    return NULL;
}

static Phrase describe_try(void *context, const Game *game)
{
    (void)context;
    return phrase_of("Your ranked try at %s is waiting.", game->name);
}

static void ignore_event(Screen *menu, const Event *event)
{
    (void)menu;
    (void)event;
}

static Wake never_wake(const Screen *menu)
{
    (void)menu;
    return wake_at(NEVER);
}

static int64_t find_today(void *context, char date[static DATE_SIZE])
{
    (void)context;
    today_in_utc(date);
    return clock_wall() / SECOND + 60;
}

SCREEN_TEST(an_arcade_adds_its_rows_and_words_and_starts_the_daily_games)
{
    static const ArcadeHooks arcade = {.add_menu_rows = add_races,
                                       .take_menu_event = ignore_event,
                                       .menu_wake = never_wake,
                                       .find_today = find_today,
                                       .start_daily = refuse_daily,
                                       .describe_try = describe_try,
                                       .greeting = {"Welcome, Ada."},
                                       .message = {"The arcade closes early on Sunday."}};
    app->arcade = &arcade;
    main_menu_open(app);
    select_row("Races");
    assert_picture("menus-arcade");
    ck_assert(app_wake(app).at == NEVER);
    choose_row("Daily games");
    ASSERT_SHOWS("Your ranked try at pete is waiting.");
    press(K_ENTER);
    ASSERT_SHOWS("The arcade is out of pete.");
}
