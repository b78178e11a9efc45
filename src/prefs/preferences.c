/* The table of preferences, and reading their values as people type them. */
#include "prefs/preferences.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "replay/run.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SPELT(...)                                                                                 \
    .spellings = (const Spelling[])                                                                \
    {                                                                                              \
        __VA_ARGS__,                                                                               \
        {                                                                                          \
            0                                                                                      \
        }                                                                                          \
    }

#define OFF_ON SPELT({"off", false}, {"on", true})
#define AUTO_ON_OFF SPELT({"auto", AUTOMATIC}, {"on", true}, {"off", false})

enum { MOST_VALUES = 16 };

/* Where "off" and "on" are values, so are "no", "false", "yes" and "true". */
const Preference preference_table[PREFERENCES] = {
    [PREFER_KEYS] = {"keys", "how keys move you: while held, until stopped, or a cell a press",
                     SPELT({"auto", KEYS_AUTO}, {"hold", KEYS_HOLD}, {"latch", KEYS_LATCH},
                           {"step", KEYS_STEP}),
                     .initial = KEYS_AUTO, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_KEY_SET] = {"key-set", "whether the original's letters move",
                        SPELT({"arrows", KEY_SET_ARROWS}, {"original", KEY_SET_ORIGINAL}),
                        .initial = KEY_SET_ARROWS, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_SPEED] = {"speed", "in percent; slowed games keep their own records", .least = 50,
                      .most = FULL_SPEED, .step = 10, .unit = "%", .initial = FULL_SPEED,
                      .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_LAG] = {"lag", "milliseconds to allow for; set it inside tmux or mosh",
                    SPELT({"auto", AUTOMATIC}, {"off", 0}), .most = 300, .step = 50, .unit = "ms",
                    .initial = AUTOMATIC, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_SOUND] = {"sound", "off, or where there is only the bell, what rings it",
                      SPELT({"off", SOUND_OFF}, {"events", SOUND_EVENTS}, {"all", SOUND_ALL},
                            {"on", SOUND_EVENTS}, {"mute", SOUND_OFF}),
                      .initial = SOUND_EVENTS, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_SPEAKER] = {"speaker", "sound from the speakers; auto is unless over SSH", AUTO_ON_OFF,
                        .initial = AUTOMATIC, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_VOLUME] = {"volume", "of the speakers, in percent", .most = 100, .step = 10,
                       .unit = "%", .initial = 50, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_GRAPHICS] = {"graphics", "real pixels, where terminal and link allow", AUTO_ON_OFF,
                         .initial = AUTOMATIC, .bears_on = FOR_KEYS, .on_screen = true},
    [PREFER_GLYPHS] = {"glyphs", "the characters to draw with",
                       SPELT({"auto", GLYPHS_AUTO}, {"utf8", GLYPHS_UTF8}, {"ascii", GLYPHS_ASCII},
                             {"unicode", GLYPHS_UTF8}),
                       .initial = GLYPHS_AUTO, .bears_on = FOR_LOOK, .on_screen = true},
    [PREFER_COLOURS] = {"colours", "how many to use", "colors",
                        SPELT({"auto", AUTOMATIC}, {"24-bit", TRUE_COLOURS}, {"256", 256},
                              {"16", 16}, {"8", 8}, {"none", 0}, {"off", 0}, {"on", AUTOMATIC},
                              {"mono", 0}, {"truecolor", TRUE_COLOURS},
                              {"truecolour", TRUE_COLOURS}),
                        .initial = AUTOMATIC, .bears_on = FOR_LOOK, .on_screen = true},
    [PREFER_PALETTE] = {"palette", "high contrast, or the terminal's own background",
                        SPELT({"normal", PALETTE_NORMAL}, {"contrast", PALETTE_CONTRAST},
                              {"terminal", PALETTE_TERMINAL}, {"high-contrast", PALETTE_CONTRAST},
                              {"default", PALETTE_NORMAL}),
                        .initial = PALETTE_NORMAL, .bears_on = FOR_LOOK, .on_screen = true},
    [PREFER_CALM] = {"calm", "stops all flicker", OFF_ON, .initial = false, .bears_on = FOR_LOOK,
                     .on_screen = true},
    [PREFER_HUMANS] = {"humans", "players at this keyboard, in a match", .least = 1,
                       .most = MAX_HUMANS, .step = 1, .initial = 1,
                       .bears_on = FOR_KEYS | FOR_BOTS},
    [PREFER_BOTS] = {"bots", "bots' strength, or a list with one for each seat",
                     SPELT({"easy", SKILL_EASY}, {"vole", SKILL_EASY + 1},
                           {"gopher", SKILL_EASY + 2}, {"normal", SKILL_NORMAL},
                           {"ferret", SKILL_NORMAL + 1}, {"badger", SKILL_NORMAL + 2},
                           {"hard", SKILL_HARD}),
                     .initial = SKILL_NORMAL, .bears_on = FOR_BOTS},
    [PREFER_CHART] = {"chart", "in a match, a map of what you have seen", OFF_ON, .initial = true,
                      .bears_on = FOR_BOTS, .on_screen = true},
    [PREFER_HOMING] = {"homing", "in a match, the way home and its cost", OFF_ON, .initial = true,
                       .bears_on = FOR_BOTS, .on_screen = true},
    [PREFER_HEARING] = {"hearing", "in a match, where digging and shots are near", OFF_ON,
                        .initial = true, .bears_on = FOR_BOTS, .on_screen = true},
    [PREFER_KEEP] = {"keep", "how many finished games to keep", .least = 1, .most = 100000,
                     .initial = 50},
    [PREFER_PAUSE_AFTER] = {"pause-after", "seconds that a game may go on unseen", .least = 1,
                            .most = 60, .unit = "s", .initial = 1},
};

static const char *word_for(const Preference *preference, int value)
{
    for (const Spelling *spelling = preference->spellings; spelling && spelling->word; spelling++)
        if (spelling->value == value)
            return spelling->word;
    return NULL;
}

static void put_value(Preferences *preferences, PreferenceId which, int value)
{
    preferences->values[which] = value;
    if (which == PREFER_BOTS)
        copy_string(preferences->bots, sizeof preferences->bots, skill_names[value]);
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

int preference_find(const char *name)
{
    for (int which = 0; which < PREFERENCES; which++) {
        const Preference *preference = &preference_table[which];
        if (word_index_loosely(
                name, (const char *const[]){preference->name, preference->other_name, NULL}) >= 0)
            return which;
    }
    return -1;
}

/* Each value once, in order. */
static int list_values(const Preference *preference, int values[static MOST_VALUES])
{
    int count = 0;
    for (const Spelling *spelling = preference->spellings; spelling && spelling->word; spelling++)
        if (word_for(preference, spelling->value) == spelling->word)
            values[count++] = spelling->value;
    for (int value = preference->least; preference->step && value <= preference->most;
         value += preference->step)
        if (!word_for(preference, value))
            values[count++] = value;
    return count;
}

static bool parse_value(const Preference *preference, const char *text, int *value,
                        Problem *problem)
{
    const char *words[MOST_VALUES + 1] = {0};
    Answer answer = *text ? word_as_answer(text) : ANSWER_YES; /* a name alone turns it on */
    int count = 0;
    for (const Spelling *spelling = preference->spellings; spelling && spelling->word; spelling++) {
        if (word_index_loosely(text, (const char *const[]){spelling->word, NULL}) == 0 ||
            (answer != ANSWER_NEITHER &&
             strcmp(spelling->word, answer == ANSWER_YES ? "on" : "off") == 0)) {
            *value = spelling->value;
            return true;
        }
        if (word_for(preference, spelling->value) == spelling->word)
            words[count++] = spelling->word;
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

static void add_wish(Preferences *preferences, SettingOverride override)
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
    add_wish(preferences,
             (SettingOverride){copy_of_string(name), copy_of_string(value), only, false});
}

/* A value that no game can take is a mistake, whichever is chosen. */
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
        Settings single_stage;
        Problem refusal;
        preferences_resolve(preferences, games[game], &single_stage, &refusal);
        if (settings_set(&single_stage, name, value, &refusal))
            return true;
        *problem = is_known ? *problem : refusal;
        is_known = true;
    }
    return !is_known && word_choose(name, known, "setting", problem) >= 0;
}

bool preferences_set(Preferences *preferences, const char *name, const char *value, bool is_option,
                     Problem *problem)
{
    int which = preference_find(name), parsed = 0;
    if (which < 0) {
        if (!some_game_takes(preferences, name, value, problem))
            return false;
        add_wish(preferences,
                 (SettingOverride){copy_of_string(name), copy_of_string(value), NULL, is_option});
    } else if (which == PREFER_BOTS) {
        Skill skills[MAX_SEATS];
        if (skills_parse(value, skills, problem) == 0)
            return false;
        preferences->values[which] = (int)skills[0];
        copy_string(preferences->bots, sizeof preferences->bots, value);
    } else {
        if (!parse_value(&preference_table[which], value, &parsed, problem))
            return false;
        put_value(preferences, (PreferenceId)which, parsed);
    }
    return true;
}

void preferences_take_title_defaults(Preferences *preferences, const Game *game)
{
    Settings settings;
    Problem said_at_the_start;
    preferences_resolve(preferences, game, &settings, &said_at_the_start);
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
    bool sound = true;
    settings_init(settings, game);
    for (size_t i = 0; i < preferences->override_count; i++) {
        const SettingOverride *override = &preferences->overrides[i];
        Problem refusal;
        if ((override->only && override->only != game) || setting_find(game, override->name) < 0)
            continue;
        if (!settings_set(settings, override->name, override->value, &refusal) &&
            override->is_option && sound) {
            *problem = refusal;
            sound = problem_name_option(problem, override->name);
        }
    }
    return sound;
}

void preferences_step(Preferences *preferences, PreferenceId which, int by)
{
    int values[MOST_VALUES], at = 0, value = preferences->values[which];
    int count = list_values(&preference_table[which], values);
    if (count == 0)
        return;
    for (int i = 1; i < count; i++) /* a typed number may lie between two steps */
        at = abs(values[i] - value) < abs(values[at] - value) ? i : at;
    put_value(preferences, which, values[wrap_int(at + by, count)]);
}

void preferences_spell(const Preferences *preferences, PreferenceId which, Text *out)
{
    const char *word = word_for(&preference_table[which], preferences->values[which]);
    if (which == PREFER_BOTS)
        text_add_string(out, preferences->bots);
    else if (word)
        text_add_string(out, word);
    else
        text_add_number(out, preferences->values[which]);
}

void preference_list_values(PreferenceId which, Text *out)
{
    const Preference *preference = &preference_table[which];
    const char *bar = "";
    for (const Spelling *spelling = preference->spellings; spelling && spelling->word; spelling++)
        if (word_for(preference, spelling->value) == spelling->word) {
            text_printf(out, "%s%s", bar, spelling->word);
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
