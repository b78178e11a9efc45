/* The main menu, the list of saved games, each game's menu and its help. */
#include "driver.h"
#include "play/game_setup.h"
#include "stored_files.h"
#include "ui/dispatch.h"
#include "ui/screens/menus/game_help.h"
#include "ui/screens/menus/game_menu.h"
#include "ui/screens/menus/main_menu.h"
#include "ui/screens/menus/saved_list.h"

#include <stdlib.h>

static const Game *game_named(const char *name)
{
    return game_find(name, &(Problem){0});
}

/* With a calm display the bot does not play, so the picture stays the same and costs no time. */
static void open_still_menu(void)
{
    canvas.display.calm = true;
    main_menu_open(app);
}

static Session *start(const char *game)
{
    Run new_run;
    ck_assert(set_up_game(&app->preferences, game_named(game), &new_run, &(Problem){0}));
    return session_start(&app->sessions, &new_run, -1);
}

static void leave_game(const char *game, bool is_finished)
{
    Session *session = start(game);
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

static bool picture_changes_within(Nanos time)
{
    char *before = strdup(screen_text());
    pass_time(time);
    bool has_changed = strcmp(before, screen_text()) != 0;
    free(before);
    return has_changed;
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

SCREEN_TEST(left_and_right_choose_the_level_and_fire_starts)
{
    game_menu_open(app, game_named("pete"));
    assert_picture("menus-pete");
    press(K_RIGHT);
    press(K_RIGHT);
    ASSERT_SHOWS("► Play");
    ASSERT_SHOWS("◄ 3 ►");
    select_row("Level");
    press(K_LEFT);
    press(' ');
    ASSERT_SHOWS("Press a key to start");
    press(K_LEFT);
    press(K_ESCAPE);
    SavedGames saved = saved_games_read(app->sessions.store.games.text);
    ck_assert(
        file_has(recording_path(app->sessions.store.games.text, saved.games->id), "\nlevel 2\n"));
    saved_games_free(&saved);
}

SCREEN_TEST(the_original_keys_work_in_petes_menu)
{
    game_menu_open(app, game_named("pete"));
    choose_row("Keys");
    ASSERT_SHOWS("◄ Original ►");
    press('p');
    press('s');
    ASSERT_SHOWS("◄ 2 ►");
}

SCREEN_TEST(the_scroller_goes_still_when_it_is_left_alone)
{
    game_menu_open(app, game_named("dan"));
    ck_assert(picture_changes_within(SECOND));
    app->active_at -= 110 * SECOND;
    ck_assert(app_wake(app).at == NEVER);
}

/* The bot scores a little, and then the player gives up and goes back to the menu. */
static void finish_with_a_low_score(Session *session)
{
    const Game *game = session->run.game;
    void *bot = game->bot->create(session->run.state, 0, SKILL_HARD);
    while (run_outcome(&session->run, 0).score == 0)
        live_force(&session->live, game->bot->act(bot, session->run.state), app->now);
    game->bot->destroy(bot);
    set_option("name", "Ada");
    game_menu_play(game_menu_open(app, game), session, (GhostChoice){0});
    press(K_LEFT);
    press(K_ESCAPE);
    choose_row("Give up");
    choose_row("Give up");
    choose_row("Back to the menu");
    ASSERT_SCREEN("Game menu");
}

SCREEN_TEST(the_verdict_follows_a_classic_game)
{
    finish_with_a_low_score(start("pete"));
    ASSERT_SHOWS("THAT WAS PATHETIC");
}

SCREEN_TEST(the_verdict_does_not_follow_a_daily_game)
{
    Session *session = start("pete");
    run_note(&session->run, "daily", "2026-03-14");
    finish_with_a_low_score(session);
    ASSERT_DOES_NOT_SHOW("PATHETIC");
}

SCREEN_TEST(each_of_dans_modes_has_its_own_high_scores)
{
    const Game *dan = game_named("dan");
    ScoreTable table;
    int rank;
    score_table_init(&table, dan, true, "");
    ck_assert(score_table_add(app->sessions.store.scores.text, &table,
                              &(Score){12, "Alexander", "a-game"}, &(Text){0}, &rank,
                              &(Problem){0}));
    game_menu_open(app, dan);
    assert_picture("menus-dan");
    ASSERT_SHOWS("Alexander");
    press(K_RIGHT);
    ASSERT_SHOWS("◄ Endless ►");
    ASSERT_DOES_NOT_SHOW("Alexander");
}

SCREEN_TEST(a_beginner_meets_the_weakest_bot_and_may_choose_a_friend)
{
    game_menu_open(app, game_named("tunneler"));
    assert_picture("menus-tunneler");
    ASSERT_SHOWS("◄ Mole (1 of 7) ►");
    press(K_LEFT);
    ASSERT_SHOWS("◄ A friend here ►");
    choose_row("Help");
    ASSERT_SHOWS("The player on the right");
}

static void beat_the_gopher(Records *records, const void *context)
{
    (void)context;
    records_offer_best(records,
                       (Best){BEST_EXTRA_RESULT, {"2026-03-01", "a-game"}, FULL_SPEED, .score = 3});
}

SCREEN_TEST(the_opponent_is_the_next_to_beat_unless_one_was_chosen)
{
    Records records = {.game = game_named("tunneler")};
    ck_assert(records_change(app->sessions.store.records.text, &records,
                             (RecordsChange){.apply = beat_the_gopher}, &(Problem){0}));
    game_menu_open(app, records.game);
    ASSERT_SHOWS("Marmot (4 of 7)");
    restart_app();
    set_option("bots", "vole");
    game_menu_open(app, records.game);
    ASSERT_SHOWS("Vole (2 of 7)");
    records_free(&records);
}

SCREEN_TEST(an_option_that_the_game_refuses_is_explained)
{
    set_option("size", "400x300");
    set_option("players", "8");
    game_menu_open(app, game_named("tunneler"));
    press(K_ENTER);
    ASSERT_SHOWS("Cannot start the game");
}

SCREEN_TEST(help_has_the_keys_and_the_legend_and_one_escape_closes_it)
{
    keymap_bind(&app->preferences.keymap, 'f', ACT_FIRE, false);
    game_menu_open(app, game_named("pete"));
    choose_row("Help");
    assert_picture("menus-help");
    ASSERT_DOES_NOT_SHOW("Nugget");
    press(K_PAGE_DOWN);
    ASSERT_SHOWS("Nugget");
    press(K_ESCAPE);
    ASSERT_SCREEN("Game menu");
}

SCREEN_TEST(every_game_has_help_that_fits_a_small_window)
{
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    for (int i = 0; games[i]; i++) {
        game_help_open(app, games[i], 1);
        ASSERT_SHOWS(games[i]->info->title);
        for (int page = 0; page < 4; page++) {
            ASSERT_DOES_NOT_SHOW("…");
            press(K_PAGE_DOWN);
        }
        ASSERT_DOES_NOT_SHOW("▼");
    }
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
