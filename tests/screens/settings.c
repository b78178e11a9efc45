/* Tests the Settings screen, and the changing of keys. */
#include "ui/screens/settings/settings.h"
#include "driver.h"
#include "play/game_setup.h"
#include "prefs/player_name.h"
#include "prefs/settings_file.h"
#include "stored_files.h"
#include "ui/screens/play/play.h"

#include <sys/stat.h>

static void open_settings(void)
{
    settings_open(app, games[0]);
    pass_time(SECOND);
}

static void open_keys(void)
{
    open_settings();
    choose_row("Change keys");
}

static void write_settings_file(const char *contents)
{
    write_file(settings_file_path(), contents);
    restart_app();
}

static Action action_of(int code)
{
    return keymap_find(&app->preferences.keymap, code).action;
}

static const Row *row_labelled(const char *label)
{
    const List *list = &app->screens->list;
    for (int i = 0; i < list->count; i++)
        if (!list->entries[i].row.is_heading && strcmp(list->entries[i].row.label, label) == 0)
            return &list->entries[i].row;
    return NULL;
}

SCREEN_TEST(the_settings_stand_in_groups_beside_a_sample)
{
    open_settings();
    assert_picture("settings");
}

SCREEN_TEST(every_value_of_every_play_option_fits_and_is_read_back)
{
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    open_settings();
    for (PreferenceId which = 0; which < PREFERENCES; which++) {
        if (!preference_table[which].option_sets)
            continue;
        select_row(preference_table[which].label);
        int first = app->preferences.values[which];
        do {
            int before = app->preferences.values[which];
            press(K_RIGHT);
            ck_assert_int_ne(app->preferences.values[which], before);
            ASSERT_DOES_NOT_SHOW("…");

            Preferences stored;
            preferences_init(&stored);
            ck_assert(settings_file_read(settings_file_path().text, &stored, &(Problem){0}));
            ck_assert_int_eq(stored.values[which], app->preferences.values[which]);
            preferences_free(&stored);
        } while (app->preferences.values[which] != first);
    }
}

SCREEN_TEST(a_change_is_saved_among_the_users_own_lines)
{
    write_settings_file("# my own note\nglyphs = utf8  # for now\npause-after 60\n");
    open_settings();
    select_row("Symbols");
    press(K_RIGHT);
    ASSERT_SHOWS("Plain ASCII");
    ck_assert(app->preferences_changed);
    ck_assert(file_has(settings_file_path(), "ascii") && !file_has(settings_file_path(), "utf8"));
    ck_assert(file_has(settings_file_path(), "# my own note") &&
              file_has(settings_file_path(), "# for now") &&
              file_has(settings_file_path(), "pause-after 60"));
}

SCREEN_TEST(a_change_holds_for_now_if_the_file_is_read_only)
{
    write_settings_file("mouse on\n");
    ck_assert_int_eq(chmod(settings_file_path().text, 0444), 0);
    open_settings();
    choose_row("Mouse");
    ck_assert(!app->preferences.values[PREFER_MOUSE]);
    ck_assert(app->messages.notice_until > 0);
    ck_assert(file_has(settings_file_path(), "mouse on"));
}

SCREEN_TEST(a_name_keeps_twelve_characters_and_a_bad_one_is_explained)
{
    open_settings();
    choose_row("Your name");
    type_text("Alexander 12");
    press(K_ENTER);
    ASSERT_SHOWS("Alexander 12");
    ASSERT_SHOWS("1 to 12 letters");
    for (int i = 0; i < 3; i++)
        press(K_BACKSPACE);
    type_text("_12");
    press(K_ENTER);
    ASSERT_SCREEN("Settings");
    restart_app();
    ck_assert_str_eq(preferred_name(&app->preferences), "Alexander_12");
}

SCREEN_TEST(an_empty_name_goes_back_to_the_login_name)
{
    write_settings_file("name B\n");
    open_settings();
    choose_row("Your name");
    press(K_BACKSPACE);
    press(K_ENTER);
    restart_app();
    ck_assert_str_eq(preferred_name(&app->preferences), "ada");
}

SCREEN_TEST(an_arcade_hides_the_settings_that_do_nothing_there)
{
    static const ArcadeHooks arcade = {0};
    app->arcade = &arcade;
    open_settings();
    ck_assert(!row_labelled("Your name") && !row_labelled("Speakers") && !row_labelled("Volume"));
    ck_assert(row_labelled("Sound") && row_labelled("Mouse"));
}

SCREEN_TEST(a_new_key_is_saved_and_can_be_reset)
{
    open_keys();
    choose_row("Fire");
    assert_picture("settings_new_key");
    press('f');
    assert_picture("settings_keys");
    ck_assert(file_has(settings_file_path(), "bind fire f"));
    ck_assert_int_eq(action_of('f'), ACT_FIRE);
    ck_assert_int_eq(action_of(' '), ACT_FIRE);
    press(K_BACKSPACE);
    ck_assert(!file_has(settings_file_path(), "bind"));
    ck_assert_int_eq(action_of('f'), ACT_NOTHING);
}

SCREEN_TEST(escape_leaves_the_key_as_it_was)
{
    open_keys();
    choose_row("Fire");
    press(K_ESCAPE);
    ASSERT_SCREEN("Change keys");
    ck_assert_int_eq(action_of(K_ESCAPE), ACT_PAUSE);
}

SCREEN_TEST(a_key_that_is_in_use_is_taken_only_after_an_explanation)
{
    open_keys();
    choose_row("Fire");
    press('w');
    assert_picture("settings_key_conflict");
    press(K_ENTER);
    ck_assert_int_eq(action_of('w'), ACT_UP);

    choose_row("Fire");
    press('m');
    ASSERT_SHOWS("no key");
    choose_row("Change it");
    ck_assert_int_eq(action_of('m'), ACT_FIRE);
    ck_assert_str_eq(row_labelled("Mute")->value, "No key");
}

SCREEN_TEST(a_key_that_was_moved_and_reset_stays_free_after_a_restart)
{
    write_settings_file("bind fire f\n");
    open_keys();
    choose_row("Stop");
    press('f');
    choose_row("Change it");
    press(K_BACKSPACE);
    restart_app();
    ck_assert_int_eq(action_of('f'), ACT_NOTHING);
}

SCREEN_TEST(all_keys_are_reset_only_after_a_question)
{
    write_settings_file("bind fire f\nbind2 up i\nbind nothing x\nlevel 3\n");
    open_keys();
    choose_row("Reset all keys");
    press(K_ENTER);
    ck_assert(file_has(settings_file_path(), "bind2 up i"));
    choose_row("Reset all keys");
    choose_row("Reset them");
    ck_assert(!file_has(settings_file_path(), "bind") && file_has(settings_file_path(), "level 3"));
    ck_assert_int_eq(action_of('x'), ACT_STOP);
}

static Session *start_game(const char *name)
{
    Run new_run;
    set_option("seed", "1");
    ck_assert(
        set_up_game(&app->preferences, game_find(name, &(Problem){0}), &new_run, &(Problem){0}));
    Session *session = session_start(&app->sessions, &new_run, -1);
    play_open(app, session, (PlayOptions){.way_back = "Back"});
    pass_time(SECOND);
    return session;
}

SCREEN_TEST(a_key_that_is_changed_during_a_pause_works_when_the_game_resumes)
{
    const Session *session = start_game("dan");
    press('d');
    press(K_ESCAPE);
    choose_row("Settings");
    choose_row("Change keys");
    choose_row("Move right");
    press('v');
    press(K_ESCAPE);
    press(K_ESCAPE);
    ASSERT_SCREEN("Pause menu");
    press(K_ESCAPE);
    uint64_t turns = run_outcome(&session->run, 0).frame;
    press('v');
    pass_time(SECOND);
    ck_assert_uint_eq(run_outcome(&session->run, 0).frame, turns + 1);
}

SCREEN_TEST(a_game_names_the_key_that_the_player_has_bound)
{
    write_settings_file("bind pause p\n");
    start_game("dan");
    for (const char *key = "ds c d s c a zd a ss scc qzaddqq"; *key; key++)
        press(*key);
    pass_time(5 * SECOND);
    ASSERT_SHOWS("No way up. Press P and give up.");
    ASSERT_DOES_NOT_SHOW("Esc");
    press('p');
    ASSERT_SCREEN("Pause menu");
}
