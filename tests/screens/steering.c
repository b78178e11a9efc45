/* Tests how keys and clicks steer on the play screen, in each key mode and behind a delay. */
#include "playing.h"

#include <stdlib.h>

#define STEP (SECOND / 2)

static int column_of_pete(void)
{
    return (int)strtol(state_in_play("pete").text + 1, NULL, 10);
}

static void assert_pete_rests(void)
{
    pass_time(STEP);
    Phrase place = state_in_play("pete");
    pass_time(STEP);
    ASSERT_STATE("pete", place.text);
}

static void start_stepping(void)
{
    set_option("keys", "step");
    set_option("big-fuse", "0");
    start_quiet_mine();
}

/* Clicks so many cells from the top left of the figure. */
static void click_beside(int across, int down)
{
    screen_text();
    click(canvas.player_area.x + across, canvas.player_area.y + down);
}

SCREEN_TEST(keep_going_makes_both_quick_turns_and_goes_on_until_stopped)
{
    start_quiet_mine();
    ASSERT_SHOWS("X Stop");
    tap_keys("sd", 0);
    pass_time(2 * SECOND);
    tap_keys("x", 0);
    assert_pete_rests();
    ck_assert_int_gt(column_of_pete(), 47);
    ck_assert_ptr_nonnull(strstr(state_in_play("pete").text, ",5]"));
}

SCREEN_TEST(every_key_set_takes_one_step)
{
    start_stepping();
    tap_keys("sj2", STEP);
    press(K_DOWN);
    tap_keys("dl6", STEP);
    press(K_RIGHT);
    tap_keys("wk8ah", STEP);
    assert_pete_rests();
    ASSERT_STATE("pete", "[46,5]");
}

SCREEN_TEST(keys_are_held_where_the_terminal_reports_releases)
{
    app->terminal.has_releases = true;
    start_quiet_mine();
    ASSERT_DOES_NOT_SHOW("Stop");
    send_key('d', STROKE_PRESS);
    send_key('d', STROKE_RELEASE);
    assert_pete_rests();
    ASSERT_STATE("pete", "[45,4]");

    press(K_RIGHT);
    pass_time(SECOND);
    ck_assert_int_gt(column_of_pete(), 46);
    send_event((Event){EVENT_AWAY, .absence = AWAY_UNFOCUSED});
    press(K_ESCAPE);
    ASSERT_SCREEN("Play");
    assert_pete_rests();
}

SCREEN_TEST(a_key_that_the_player_has_bound_moves)
{
    ck_assert(keymap_bind(&app->preferences.keymap, 'f', ACT_RIGHT, false));
    start_stepping();
    ASSERT_SHOWS("W A S F Move");
    tap_keys("ff", STEP);
    ASSERT_STATE("pete", "[46,4]");
}

SCREEN_TEST(the_original_keys_take_the_place_of_the_letters)
{
    app->preferences.values[PREFER_KEY_SET] = KEY_SET_ORIGINAL;
    start_stepping();
    ASSERT_SHOWS("P A L S Move");
    tap_keys(" llsdd", STEP);
    ASSERT_STATE("pete", "[45,6]");
}

SCREEN_TEST(a_click_beside_the_figure_steers_and_one_on_it_fires)
{
    start_stepping();
    click_beside(12, 1);
    click_beside(12, -1);
    pass_time(STEP);
    ASSERT_STATE("pete", "[46,4]");
    click_beside(2, 8);
    pass_time(STEP);
    ASSERT_STATE("pete", "[46,5]");
    ASSERT_STATE("sticks", "5");
    click_beside(0, 0);
    pass_time(STEP);
    ASSERT_STATE("sticks", "4");
}

SCREEN_TEST(a_finger_holds_a_direction_and_can_slide_to_another)
{
    app->terminal.has_releases = true;
    start_quiet_mine();
    send_mouse(MOUSE_PRESS, 78, 4);
    pass_time(SECOND);
    send_mouse(MOUSE_DRAG, canvas.player_area.x, 20);
    pass_time(SECOND);
    send_mouse(MOUSE_RELEASE, canvas.player_area.x, 20);
    assert_pete_rests();
    ck_assert_int_gt(column_of_pete(), 45);
    ck_assert_ptr_null(strstr(state_in_play("pete").text, ",4]"));
}

SCREEN_TEST(a_click_can_be_diagonal_in_a_game_that_has_diagonals)
{
    set_option("seed", "10");
    start_game("dan");
    click_beside(10, 5);
    ck_assert_ptr_nonnull(strstr(replay_in_play(), "down+right"));
}

SCREEN_TEST(the_wheel_neither_starts_nor_steers)
{
    start_stepping();
    send_mouse(MOUSE_WHEEL_DOWN, 70, 4);
    ASSERT_SHOWS("Get ready");
    press('x');
    send_mouse(MOUSE_WHEEL_DOWN, 70, 4);
    send_mouse(MOUSE_WHEEL_UP, 70, 4);
    assert_pete_rests();
    ASSERT_STATE("pete", "[44,4]");
}

SCREEN_TEST(a_click_on_the_hint_line_acts_as_its_key)
{
    start_quiet_mine();
    press(K_RIGHT);
    click_text("Stop");
    assert_pete_rests();
    click_text("Pause");
    ASSERT_SCREEN("Pause menu");
}

/* Turns Pete when the player sees him in row 11, and returns where he is a second later. */
static Phrase turn_behind_delay(Nanos delay)
{
    app->terminal.worst_lag = delay;
    start_game("pete");
    press(K_DOWN);
    pass_time(7 * 4 * games[0]->frame_time - games[0]->frame_time + delay);
    send_event((Event){EVENT_KEY, .key = {K_RIGHT, STROKE_PRESS}, .lag = delay});
    pass_time(SECOND);
    return state_in_play("pete");
}

SCREEN_TEST(behind_a_delay_pete_turns_where_he_was_seen)
{
    set_option("seed", "3");
    Phrase near = turn_behind_delay(0), far = turn_behind_delay(SECOND / 4);
    ck_assert_str_eq(strchr(far.text, ','), strchr(near.text, ','));
    ck_assert_ptr_nonnull(strstr(replay_in_play(), "meta lag 250"));
    set_option("lag", "off");
    far = turn_behind_delay(SECOND / 4);
    ck_assert_str_ne(strchr(far.text, ','), strchr(near.text, ','));
}

SCREEN_TEST(two_players_share_the_keyboard_and_are_resumed)
{
    set_option("size", "400x300");
    set_option("map", "classic");
    set_option("seed", "1");
    set_option("players", "3");
    set_option("humans", "2");
    start_game("tunneler");
    assert_picture("ready-two-players");
    tap_keys("w", 0);
    send_key(K_DOWN, STROKE_PRESS);
    send_key(K_ENTER, STROKE_PRESS);
    pass_time(2 * SECOND);
    const char *replay = replay_in_play();
    ck_assert_ptr_nonnull(strstr(replay, "1:up"));
    ck_assert_ptr_nonnull(strstr(replay, "2:down+fire"));
    ck_assert_ptr_null(strstr(replay, "1:up+fire"));

    restart_app();
    SavedGames saved = saved_games_read(app->sessions.store.games.text);
    play_open(app, session_resume(&app->sessions, &saved.games[0], &(Problem){0}),
              (PlayOptions){.way_back = WAY_BACK});
    saved_games_free(&saved);
    ASSERT_SCREEN("Pause menu");
    ck_assert(session_in_play()->presenter.view.options.split);
    size_t length = strlen(replay_in_play());
    press(K_ENTER);
    pass_time(2 * SECOND);
    ck_assert_ptr_nonnull(strstr(replay_in_play() + length, "3:"));
}
