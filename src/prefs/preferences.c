/* Reads, changes and writes the values of preferences, and applies them to a game's settings. */
#include "prefs/preferences.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_VALUES = 16 };

static void put_value(Preferences *preferences, PreferenceId which, int value)
{
    const PreferenceWord *word = preference_word(which, value);
    preferences->values[which] = value;
    if (preference_table[which].parse_text)
        copy_string(preferences->texts[which], PREFERENCE_TEXT_SIZE, word ? word->word : "");
}

void preferences_init(Preferences *preferences)
{
    *preferences = (Preferences){0};
    for (PreferenceId which = 0; which < PREFERENCES; which++)
        put_value(preferences, which, preference_table[which].initial);
    keymap_init(&preferences->keymap);
}

void preferences_free(Preferences *preferences)
{
    for (size_t i = 0; i < preferences->override_count; i++) {
        free(preferences->overrides[i].name);
        free(preferences->overrides[i].value);
    }
    free(preferences->overrides);
}

/* Lists the values that a menu offers, in order, and returns how many there are. */
static int list_values(PreferenceId which, int values[static MOST_VALUES])
{
    const Preference *preference = &preference_table[which];
    int count = 0;
    for (const PreferenceWord *word = preference->words; word && word->word; word++)
        if (word->label)
            values[count++] = word->value;
    for (int value = preference->least; preference->step && value <= preference->most;
         value += preference->step)
        if (!preference_word(which, value))
            values[count++] = value;
    return count;
}

static bool parse_value(const Preference *preference, const char *text, int *value,
                        Problem *problem)
{
    const char *words[MOST_VALUES + 1] = {0};
    Answer answer = *text ? word_as_answer(text) : ANSWER_YES; /* a name alone turns it on */
    int count = 0;
    for (const PreferenceWord *word = preference->words; word && word->word; word++) {
        if (word_index_loosely(text, (const char *const[]){word->word, NULL}) == 0 ||
            (answer != ANSWER_NEITHER &&
             strcmp(word->word, answer == ANSWER_YES ? "on" : "off") == 0)) {
            *value = word->value;
            return true;
        }
        if (word->label)
            words[count++] = word->word;
    }
    if (!preference->most) {
        word_choose(text, words, "value", problem);
        return problem_set(problem, "%s: %s", preference->name, problem->text);
    }
    char digits[48];
    copy_string(digits, sizeof digits, text);
    size_t length = strspn(digits, "0123456789");
    if (preference->unit &&
        strcasecmp(digits + length + strspn(digits + length, " "), preference->unit) == 0)
        digits[length] = '\0';
    uint64_t number = 0;
    bool parsed = parse_in_range(digits, (uint64_t)preference->least, (uint64_t)preference->most,
                                 preference->name, &number, problem);
    *value = (int)number;
    return parsed;
}

static void add_override(Preferences *preferences, SettingOverride override)
{
    preferences->overrides =
        grow_array(preferences->overrides, preferences->override_count, sizeof override);
    preferences->overrides[preferences->override_count++] = override;
}

void preferences_override(Preferences *preferences, const Game *only, const char *name,
                          const char *value)
{
    for (SettingOverride *override = preferences->overrides;
         override < preferences->overrides + preferences->override_count; override++)
        if (override->only == only && strcmp(override->name, name) == 0) {
            free(override->value);
            override->value = copy_of_string(value);
            return;
        }
    add_override(preferences,
                 (SettingOverride){copy_of_string(name), copy_of_string(value), only, false});
}

/* Checks a game's setting before the game is known: at least one game must accept the value. */
static bool some_game_takes(const Preferences *preferences, const char *name, const char *value,
                            Problem *problem)
{
    const char *known[PREFERENCES + 2 + MAX_GAMES * MAX_SETTINGS + 1] = {"bind", "bind2"};
    int count = 2;
    bool is_known = false;
    for (int which = 0; which < PREFERENCES; which++)
        known[count++] = preference_table[which].name;
    for (int game = 0; games[game]; game++) {
        for (int i = 0; setting_at(games[game], i); i++)
            known[count++] = setting_at(games[game], i)->name;
        if (setting_find(games[game], name) < 0)
            continue;
        Settings settings;
        Problem refusal;
        preferences_resolve(preferences, games[game], &settings, &refusal);
        if (settings_set(&settings, name, value, &refusal))
            return true;
        *problem = is_known ? *problem : refusal;
        is_known = true;
    }
    if (is_known)
        return false;
    return word_choose(name, known, "setting", problem) >= 0;
}

bool preferences_set(Preferences *preferences, const char *name, const char *value, bool is_option,
                     Problem *problem)
{
    int which = preference_find(name), parsed = 0;
    if (which < 0) {
        if (!some_game_takes(preferences, name, value, problem))
            return false;
        add_override(preferences, (SettingOverride){copy_of_string(name), copy_of_string(value),
                                                    NULL, is_option});
    } else if (preference_table[which].parse_text) {
        if (strlen(value) >= PREFERENCE_TEXT_SIZE)
            return problem_set(problem, "%s is too long", preference_table[which].name);
        if (!preference_table[which].parse_text(value, &parsed, problem))
            return false;
        preferences->values[which] = parsed;
        copy_string(preferences->texts[which], PREFERENCE_TEXT_SIZE, value);
    } else {
        if (!parse_value(&preference_table[which], value, &parsed, problem))
            return false;
        put_value(preferences, (PreferenceId)which, parsed);
    }
    if (which >= 0)
        preferences->is_chosen[which] = true;
    return true;
}

void preferences_take_title_defaults(Preferences *preferences, const Game *game)
{
    Settings settings;
    Problem ignored; /* a refused option is reported when the game starts */
    preferences_resolve(preferences, game, &settings, &ignored);
    for (int i = 0; setting_at(game, i); i++) {
        const Setting *setting = setting_at(game, i);
        bool is_overruled =
            setting->title_default_unless && settings.given[setting->title_default_unless];
        if (setting->title_default && !settings.given[i] && !is_overruled)
            preferences_override(preferences, game, setting->name, setting->title_default);
    }
}

unsigned preferred_aids_off(const Preferences *preferences)
{
    unsigned off = 0;
    for (Aid aid = 0; aid < AIDS; aid++)
        off |= (unsigned)!preferences->values[PREFER_CHART + aid] << aid;
    return off;
}

bool preferences_resolve(const Preferences *preferences, const Game *game, Settings *settings,
                         Problem *problem)
{
    bool accepted = true;
    settings_init(settings, game);
    for (size_t i = 0; i < preferences->override_count; i++) {
        const SettingOverride *override = &preferences->overrides[i];
        Problem refusal;
        if ((override->only && override->only != game) || setting_find(game, override->name) < 0)
            continue;
        if (!settings_set(settings, override->name, override->value, &refusal) &&
            override->is_option && accepted) {
            *problem = refusal;
            accepted = problem_name_option(problem, override->name);
        }
    }
    return accepted;
}

void preferences_step(Preferences *preferences, PreferenceId which, int by)
{
    int values[MOST_VALUES], at = 0, value = preferences->values[which];
    int count = list_values(which, values);
    if (count == 0)
        return;
    for (int i = 1; i < count; i++) /* a typed number may lie between two steps */
        at = abs(values[i] - value) < abs(values[at] - value) ? i : at;
    put_value(preferences, which, values[wrap_int(at + by, count)]);
    preferences->is_chosen[which] = true;
}

void preferences_spell(const Preferences *preferences, PreferenceId which, Text *out)
{
    const PreferenceWord *word = preference_word(which, preferences->values[which]);
    if (preference_table[which].parse_text)
        text_add_string(out, preferences->texts[which]);
    else if (word)
        text_add_string(out, word->word);
    else
        text_add_number(out, preferences->values[which]);
}

void preference_list_values(PreferenceId which, Text *out)
{
    const Preference *preference = &preference_table[which];
    const char *bar = "";
    for (const PreferenceWord *word = preference->words; word && word->word; word++)
        if (word->label) {
            text_printf(out, "%s%s", bar, word->word);
            bar = "|";
        }
    if (preference->most)
        text_printf(out, "%s%d-%d", bar, preference->least, preference->most);
}

Keymap preferred_keymap(const Preferences *preferences, const Game *game)
{
    Keymap keymap = preferences->keymap;
    if (preferences->values[PREFER_KEY_SET] == KEY_SET_ORIGINAL && game->info->own_keys)
        keymap_use_own_keys(&keymap, game->info->own_keys);
    return keymap;
}
