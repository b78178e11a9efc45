/* Tests the ready card, the pause menu, and the ways in which a game pauses itself. */
#include "playing.h"

#include "ui/dispatch.h"

static void start_digging(void)
{
    set_option("seed", "3");
    start_game("pete");
    press(K_RIGHT);
    pass_time(SECOND);
}

static void assert_stands_still(void)
{
    uint64_t frame = frame_in_play();
    pass_time(2 * SECOND);
    ck_assert_uint_eq(frame_in_play(), frame);
}

static size_t count_saved(void)
{
    SavedGames saved = saved_games_read(app->sessions.store.games.text);
    size_t count = 0;
    for (size_t i = 0; i < saved.count; i++)
        count += saved.games[i].state == GAME_UNFINISHED;
    saved_games_free(&saved);
    return count;
}

SCREEN_TEST(the_ready_card_names_the_charge_and_waits_without_waking)
{
    set_option("seed", "3");
    start_game("pete");
    ASSERT_SHOWS("charge");
    assert_picture("ready");
    ck_assert(app_wake(app).at == NEVER);
    press(' ');
    pass_time(SECOND);
    ASSERT_DOES_NOT_SHOW("Get ready");
    ASSERT_STATE("sticks", "5");
}

SCREEN_TEST(the_pause_menu_halts_the_game_until_it_is_closed)
{
    start_digging();
    press(K_ESCAPE);
    assert_picture("pause");
    assert_stands_still();
    uint64_t frame = frame_in_play();
    choose_row("Resume");
    pass_time(SECOND);
    ck_assert_uint_gt(frame_in_play(), frame);
}

SCREEN_TEST(help_and_settings_halt_the_game_and_esc_leads_back)
{
    start_digging();
    press('?');
    ASSERT_SHOWS("How to play");
    assert_stands_still();
    press(K_ESCAPE);
    ASSERT_SCREEN("Play");
    ck_assert(session_in_play()->live.running);
    press(K_ESCAPE);
    choose_row("Settings");
    ASSERT_SCREEN("Settings");
    press(K_ESCAPE);
    ASSERT_SCREEN("Pause menu");
}

SCREEN_TEST(give_up_asks_first_with_the_safe_answer_selected)
{
    start_digging();
    press(K_ESCAPE);
    choose_row("Give up");
    ASSERT_SHOWS("► Keep playing");
    press(K_ENTER);
    ck_assert(!session_in_play()->run.ended);
    choose_row("Give up");
    choose_row("Give up");
    ASSERT_SHOWS("Game over");
    ck_assert(session_in_play()->run.ended);
}

SCREEN_TEST(retry_asks_first_and_plays_the_same_game_as_practice)
{
    start_digging();
    Settings settings = session_in_play()->run.settings;
    press(K_ESCAPE);
    press('r');
    ASSERT_SHOWS("► Keep playing");
    choose_row("Retry");
    ck_assert_uint_eq(frame_in_play(), 0);
    ck_assert(settings_equal(&session_in_play()->run.settings, &settings));
    ck_assert(!run_is_ranked(&session_in_play()->run));
}

SCREEN_TEST(going_back_keeps_a_whole_game_but_not_a_single_stage)
{
    start_digging();
    press(K_ESCAPE);
    choose_row(WAY_BACK);
    ASSERT_SCREEN("");
    ck_assert_uint_eq(count_saved(), 1);

    start_puzzle(1);
    press('x');
    press(K_ESCAPE);
    choose_row(WAY_BACK);
    ASSERT_SHOWS("This try will be lost.");
    choose_row(WAY_BACK);
    ASSERT_SCREEN("");
    ck_assert_uint_eq(count_saved(), 1);
}

SCREEN_TEST(the_game_pauses_itself_and_says_why)
{
    start_digging();
    send_event((Event){EVENT_AWAY, .absence = AWAY_SILENT});
    ASSERT_SHOWS("The terminal stopped answering.");
    press(K_ESCAPE);

    set_window(20, 5);
    assert_stands_still();
    set_window(80, 24);
    ASSERT_SHOWS("The window was too small.");
    press(K_ESCAPE);

    uint64_t frame = frame_in_play();
    app_take_event(app, &(Event){.kind = EVENT_NONE}, app->now + 100 * SECOND);
    ASSERT_SHOWS("The game was held up.");
    ck_assert_uint_eq(frame_in_play(), frame);
}

SCREEN_TEST(a_game_of_turns_never_pauses_itself)
{
    start_game("dan");
    press('s');
    send_event((Event){EVENT_AWAY, .absence = AWAY_UNFOCUSED});
    pass_time(5 * SECOND);
    ASSERT_SCREEN("Play");
    ck_assert(app_wake(app).at == NEVER);
}

SCREEN_TEST(the_map_and_the_sound_have_keys)
{
    start_digging();
    press('m');
    ck_assert(app->muted);
    press(keymap_key(&app->preferences.keymap, ACT_MAP, FOR_ANYONE));
    ck_assert(session_in_play()->presenter.view.options.small_map);
}

SCREEN_TEST(a_game_that_an_arcade_times_is_hidden_while_it_is_paused)
{
    app->sessions.hooks.wall_clock = clock_wall;
    start_digging();
    ck_assert_int_gt(canvas.player_area.width, 0);
    press(K_ESCAPE);
    ASSERT_SHOWS("A ranked game shows only while it runs.");
    ck_assert_int_eq(canvas.player_area.width, 0);
}

static int leavings;

static void count_leaving(Screen *opener, Session *session)
{
    (void)opener;
    (void)session;
    leavings++;
}

SCREEN_TEST(a_race_starts_on_time_and_has_no_end_card)
{
    leavings = 0;
    start_game_with("pete", (PlayOptions){.race = {app->now + 3 * SECOND, "A race of 2",
                                                   .on_leaving = count_leaving}});
    ASSERT_SHOWS("A race of 2");
    press('x');
    ASSERT_SHOWS("Starting in 2 s");
    ck_assert_uint_eq(frame_in_play(), 0);
    pass_time(3 * SECOND);
    ck_assert_uint_gt(frame_in_play(), 0);
    wait_for_screen("");
    ck_assert_int_eq(leavings, 1);
    ck_assert_uint_eq(count_saved(), 0);
}
