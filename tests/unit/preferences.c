/* Tests settings as people type them, hints about keys, and changes to the settings file. */
#include "base/numbers.h"
#include "prefs/settings_file.h"
#include "unit.h"

#include <stdio.h>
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
    {"mouse no", PREFER_MOUSE, false},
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

START_TEST(the_key_that_is_named_for_an_action_is_the_one_in_force)
{
    Preferences preferences;
    read_settings(&preferences, "bind nothing ? /; bind fire t; bind up i");
    const Keymap *keymap = &preferences.keymap;
    ck_assert_int_eq(keymap_key(keymap, ACT_FIRE, FOR_ANYONE), 't');
    ck_assert_int_eq(keymap_key(keymap, ACT_FIRE, FOR_SECOND), K_ENTER);
    ck_assert_int_eq(keymap_key(keymap, ACT_HELP, FOR_ANYONE), 0);
    ck_assert_int_eq(keymap_key(keymap, ACT_UP, FOR_ANYONE), 'i');
    ck_assert_int_eq(keymap_key(keymap, ACT_LEFT, FOR_ANYONE), 'a');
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

enum { PLANES = 17, PLANE_SIZE = 0x10000, KEYS_PER_FILE = 128 };

START_TEST(every_character_key_is_read_back_the_same)
{
    Path path = path_of("%s/settings", home.text);
    for (int first = _i * PLANE_SIZE; first < (_i + 1) * PLANE_SIZE; first += KEYS_PER_FILE) {
        int codes[KEYS_PER_FILE], count = 0;
        FILE *file = fopen(path.text, "w");
        ck_assert_ptr_nonnull(file);
        for (int code = max_int(first, ' '); code < first + KEYS_PER_FILE; code++)
            if (key_of_character((uint32_t)code) == code && (code < 0xd800 || code > 0xdfff)) {
                fprintf(file, "bind mute %s\n", key_spelling(code).text);
                codes[count++] = code;
            }
        fclose(file);
        Preferences preferences;
        Problem problem;
        preferences_init(&preferences);
        ck_assert_msg(settings_file_read(path.text, &preferences, &problem), "%s", problem.text);
        for (int i = 0; i < count; i++) {
            Binding binding = keymap_find(&preferences.keymap, codes[i]);
            if (!binding.chosen || binding.action != ACT_MUTE)
                ck_abort_msg("U+%04X was not read back", (unsigned)codes[i]);
        }
    }
}
END_TEST

static const int awkward_keys[] = {0xa0,   0x2003, 0x200b, 0x202f,  0x3000,  0xfeff, 0xfffd,
                                   0x201c, '#',    ';',    '"',     '\'',    ',',    ':',
                                   '=',    ' ',    K_TAB,  K_ENTER, K_CENTRE};

START_TEST(a_saved_key_survives_later_changes_to_the_file)
{
    Preferences preferences;
    Problem problem;
    Path path = settings_with("");
    preferences_init(&preferences);
    ck_assert(settings_file_bind(path.text, ACT_MUTE, false, awkward_keys[_i], &problem));
    ck_assert(!settings_file_bind(path.text, ACT_MUTE, false, K_BACK_TAB, &problem));
    ck_assert(settings_file_save(path.text, &preferences, PREFER_SOUND, &problem));
    ck_assert(settings_file_read(path.text, &preferences, &problem));
    ck_assert_int_eq(keymap_find(&preferences.keymap, awkward_keys[_i]).action, ACT_MUTE);
}
END_TEST

static void assert_read_back(const Preferences *saved, PreferenceId which)
{
    Preferences read;
    Problem problem;
    Path path = path_of("%s/settings", home.text);
    preferences_init(&read);
    preferences_step(&read, which, 1); /* so that a default must be read too */
    ck_assert(settings_file_save(path.text, saved, which, &problem));
    ck_assert_msg(settings_file_read(path.text, &read, &problem), "%s", problem.text);
    ck_assert_int_eq(read.values[which], saved->values[which]);
    ck_assert_str_eq(read.texts[which], saved->texts[which]);
}

START_TEST(every_value_that_a_menu_offers_is_read_back_the_same)
{
    Preferences preferences;
    PreferenceId which = (PreferenceId)_i;
    preferences_init(&preferences);
    do {
        assert_read_back(&preferences, which);
        preferences_step(&preferences, which, 1);
    } while (preferences.values[which] != preference_table[which].initial);
}
END_TEST

START_TEST(text_is_checked_and_kept_whole)
{
    const char *bots =
        "wolverine, wolverine, wolverine, wolverine, wolverine, wolverine, wolverine, wolverine";
    Preferences preferences;
    Problem problem;
    read_settings(&preferences, "Name = \"Alexander_12\"");
    ck_assert(!preferences_set(&preferences, "name", "Alexander_123", false, &problem));
    ck_assert(!preferences_set(&preferences, "name", "a;b", false, &problem));
    ASSERT_HAS(problem.text, "1 to 12 letters");
    ck_assert_str_eq(preferences.texts[PREFER_NAME], "Alexander_12");
    assert_read_back(&preferences, PREFER_NAME);
    ck_assert(preferences_set(&preferences, "bots", bots, false, &problem));
    ck_assert_str_eq(preferences.texts[PREFER_BOTS], bots);
    assert_read_back(&preferences, PREFER_BOTS);
}
END_TEST

START_TEST(every_row_has_the_words_that_a_screen_needs)
{
    const Preference *row = &preference_table[_i];
    ck_assert(row->label && row->help);
    for (const PreferenceWord *word = row->words; word && word->word; word++) {
        const PreferenceWord *usual = preference_word((PreferenceId)_i, word->value);
        ck_assert_msg(usual && usual->explanation, "%s %s has no label", row->name, word->word);
        ck_assert_int_eq(usual->explanation[strlen(usual->explanation) - 1], '.');
    }
}
END_TEST

void preferences_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_loop_test(tests, a_value_is_taken_as_people_spell_it, 0, COUNT_OF(spellings));
    tcase_add_loop_test(tests, a_key_is_taken_as_people_spell_it, 0, COUNT_OF(bindings));
    tcase_add_test(tests, the_key_that_is_named_for_an_action_is_the_one_in_force);
    tcase_add_test(tests, a_stored_setting_is_resolved_for_the_game_chosen);
    tcase_add_test(tests, saving_keeps_comments_and_other_lines);
    tcase_add_loop_test(tests, every_character_key_is_read_back_the_same, 0, PLANES);
    tcase_add_loop_test(tests, a_saved_key_survives_later_changes_to_the_file, 0,
                        COUNT_OF(awkward_keys));
    tcase_add_loop_test(tests, every_value_that_a_menu_offers_is_read_back_the_same, 0,
                        PREFERENCES);
    tcase_add_test(tests, text_is_checked_and_kept_whole);
    tcase_add_loop_test(tests, every_row_has_the_words_that_a_screen_needs, 0, PREFERENCES);
}
