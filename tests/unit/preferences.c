/* Preferences as people type them, hints, and changing the settings file. */
#include "base/numbers.h"
#include "prefs/settings_file.h"
#include "unit.h"

#include <string.h>

static Path settings_with(const char *contents)
{
    Path path = path_of("%s/settings", home.text);
    Text text = {0};
    text_add_string(&text, contents);
    ck_assert(replace_file(path.text, &text));
    text_free(&text);
    return path;
}

static void read_settings(Preferences *preferences, const char *contents)
{
    Problem problem;
    preferences_init(preferences);
    ck_assert_msg(settings_file_read(settings_with(contents).text, preferences, &problem), "%s",
                  problem.text);
}

static const struct {
    const char *line;
    PreferenceId which;
    int value;
} spellings[] = {
    {"keys = \"step\"", PREFER_KEYS, KEYS_STEP},
    {"Keys: 'LATCH'", PREFER_KEYS, KEYS_LATCH},
    {"sound no", PREFER_SOUND, SOUND_OFF},
    {"sound off; sound = true", PREFER_SOUND, SOUND_EVENTS},
    {"colors false", PREFER_COLOURS, 0},
    {"colours 0", PREFER_COLOURS, 0},
    {"glyphs UTF-8", PREFER_GLYPHS, GLYPHS_UTF8},
    {"calm yes", PREFER_CALM, true},
    {"calm", PREFER_CALM, true},
    {"pause_after “5”", PREFER_PAUSE_AFTER, 5},
    {"keyset original", PREFER_KEY_SET, KEY_SET_ORIGINAL},
    {"palette high contrast", PREFER_PALETTE, PALETTE_CONTRAST},
    {"speed 75%", PREFER_SPEED, 75},
    {"lag 120 ms", PREFER_LAG, 120},
};

START_TEST(a_value_is_taken_as_people_spell_it)
{
    Preferences preferences;
    read_settings(&preferences, spellings[_i].line);
    ck_assert_int_eq(preferences.values[spellings[_i].which], spellings[_i].value);
}
END_TEST

static const struct {
    const char *line;
    int code;
} bindings[] = {
    {"bind fire \"f\"", 'f'},      {"bind fire escape", K_ESCAPE},
    {"bind fire = 'F'", 'f'},      {"bind fire: g, PageUp", K_PAGE_UP},
    {"bind fire \" \"", ' '},      {"bind fire \"#\"", '#'},
    {"bind fire Return", K_ENTER}, {"bind fire insert", K_INSERT},
    {"bind fire Ö", U'ö'},         {"bind fire =", '='},
    {"bind fire '", '\''},         {"bind fire ' \"", '"'},
    {"bind fire ,", ','},
};

START_TEST(a_key_is_taken_as_people_spell_it)
{
    Preferences preferences;
    read_settings(&preferences, bindings[_i].line);
    ck_assert_int_eq(keymap_key(&preferences.keymap, ACT_FIRE, FOR_ANYONE), bindings[_i].code);
}
END_TEST

START_TEST(hints_name_the_keys_in_force_and_commands_give_way)
{
    Preferences preferences;
    read_settings(&preferences, "bind nothing ? /; bind fire t; bind up i");
    Keymap *keymap = &preferences.keymap;
    keymap_add_commands(keymap, "tq");
    ck_assert_str_eq(
        keymap_hint(keymap, "{fire} {help} {up left down right} {2:fire} {t} {q}").text,
        "[t] [(no key)] [iasd] [Enter] [f] [q]");
    ck_assert_int_eq(keymap_find(keymap, 'f').command, 't');
}
END_TEST

/* A game of a later release, beside ours. */
START_TEST(a_stored_setting_is_resolved_for_the_game_chosen)
{
    Game later = *games[1];
    later.newest_format = 2;
    Preferences preferences;
    Settings settings;
    Problem problem;
    read_settings(&preferences, "level 3");
    preferences_override(&preferences, NULL, "format", "2");
    ck_assert(preferences_resolve(&preferences, &later, &settings, &problem));
    ck_assert_uint_eq(settings.values[SETTING_FORMAT], 2);
    ck_assert(preferences_resolve(&preferences, games[0], &settings, &problem));
    ck_assert_uint_eq(settings.values[SETTING_FORMAT], 1);
    ck_assert_uint_eq(settings.values[setting_find(games[0], "level")], 3);
    preferences.overrides[1].is_option = true;
    ck_assert(!preferences_resolve(&preferences, games[0], &settings, &problem));
    ck_assert(!preferences_set(&preferences, "format", "2", false, &problem));
    preferences_free(&preferences);
}
END_TEST

START_TEST(saving_keeps_comments_and_other_lines)
{
    Preferences preferences;
    Problem problem;
    Text text = {0};
    read_settings(&preferences, "#\tmine\r\nlevel\t3\r\n\r\nSOUND = all; keep 9   # loud\r\nbind "
                                "fire f # old\r\nsound no\r\nbind2 fire g");
    Path path = path_of("%s/settings", home.text);
    preferences_step(&preferences, PREFER_SOUND, 1);
    preferences_step(&preferences, PREFER_SPEED, -1);
    ck_assert(settings_file_save(path.text, &preferences, PREFER_SOUND, &problem));
    ck_assert(settings_file_save(path.text, &preferences, PREFER_SPEED, &problem));
    ck_assert(settings_file_bind(path.text, ACT_FIRE, false, ';', &problem));
    ck_assert(read_file(path.text, 1000, &text));
    ck_assert_str_eq(text.data, "#\tmine\r\nlevel\t3\r\n\r\nsound events; keep 9   # loud\r\n# "
                                "old\r\nbind2 fire g\r\nspeed 90\r\nbind fire semicolon\r\n");
    text_free(&text);
    preferences_free(&preferences);
}
END_TEST

void preference_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_loop_test(tests, a_value_is_taken_as_people_spell_it, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_key_is_taken_as_people_spell_it, 0, COUNT_OF(bindings));
    tcase_add_test(tests, hints_name_the_keys_in_force_and_commands_give_way);
    tcase_add_test(tests, a_stored_setting_is_resolved_for_the_game_chosen);
    tcase_add_test(tests, saving_keeps_comments_and_other_lines);
}
