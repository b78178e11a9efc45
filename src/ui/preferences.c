#include "ui/preferences.h"

#include "base/numbers.h"
#include "base/words.h"
#include "replay/run.h"
#include "store/config.h"
#include "store/files.h"

#include <string.h>
#include <strings.h>

enum { DEFAULT_KEEP = 50, MOST_KEPT = 100000, MOST_SECONDS_UNSEEN = 60 };

typedef enum {
    KEYS,
    KEY_SET,
    SOUND,
    GLYPHS,
    COLOURS,
    COLORS,
    HUMANS,
    BOTS,
    KEEP,
    PAUSE_AFTER,
    BIND,
    BIND_SECOND,
    NAMES
} Name;

static const char *const names[NAMES + 1] = {"keys",    "key-set",     "sound",  "glyphs",
                                             "colours", "colors",      "humans", "bots",
                                             "keep",    "pause-after", "bind",   "bind2"};
static const char *const colour_words[] = {"auto", "256", "16", "8", "none", NULL};
static const char *const *const choices[NAMES] = {
    [KEYS] = (const char *const[]){"auto", "hold", "latch", "step", NULL},
    [KEY_SET] = (const char *const[]){"arrows", "original", NULL},
    [SOUND] = (const char *const[]){"off", "events", "all", NULL},
    [GLYPHS] = (const char *const[]){"auto", "utf8", "ascii", NULL},
    [COLOURS] = colour_words,
    [COLORS] = colour_words,
    [HUMANS] = (const char *const[]){"1", "2", NULL},
};

void preferences_init(Preferences *preferences)
{
    *preferences = (Preferences){.sound = SOUND_EVENTS,
                                 .look.colours = COLOURS_AUTO,
                                 .humans = 1,
                                 .bots = "normal",
                                 .keep = DEFAULT_KEEP,
                                 .pause_after = SECOND};
    keymap_init(&preferences->keymap);
    for (int i = 0; games[i]; i++)
        settings_init(&preferences->settings[i], games[i]);
}

Settings *preferred_settings(Preferences *preferences, const Game *game)
{
    Settings *settings = preferences->settings;
    while (settings->game != game)
        settings++;
    return settings;
}

static bool set_game_setting(Preferences *preferences, const char *name, const char *value,
                             Problem *problem)
{
    const char *known[NAMES + MAX_GAMES * MAX_SETTINGS + 1] = {0};
    int count = NAMES;
    bool found = false;
    memcpy(known, names, sizeof names);
    for (int game = 0; games[game]; game++) {
        for (int i = 0; setting_at(games[game], i); i++)
            known[count++] = setting_at(games[game], i)->name;
        if (setting_find(games[game], name) < 0)
            continue;
        if (!settings_set(&preferences->settings[game], name, value, problem))
            return false;
        found = true;
    }
    return found || word_choose(name, known, "setting", problem) >= 0;
}

static bool set_choice(Preferences *preferences, Name name, const char *value, Problem *problem)
{
    static const int colour_counts[] = {COLOURS_AUTO, 256, 16, 8, 0};
    if (name == GLYPHS && (strcasecmp(value, "utf-8") == 0 || strcasecmp(value, "unicode") == 0))
        value = "utf8";
    if (choices[name] == colour_words && strcmp(value, "0") == 0)
        value = "none";
    int choice = word_choose(value, choices[name], "value", problem);
    if (choice < 0)
        return problem_set(problem, "%s: %s", names[name], problem->text);
    if (name == KEYS)
        preferences->keys = (KeyMode)choice;
    else if (name == KEY_SET)
        preferences->own_keys = choice;
    else if (name == SOUND)
        preferences->sound = (SoundLevel)choice;
    else if (name == GLYPHS)
        preferences->look.glyphs = (GlyphChoice)choice;
    else if (name == HUMANS)
        preferences->humans = choice + 1;
    else
        preferences->look.colours = colour_counts[choice];
    return true;
}

static bool set_number(Preferences *preferences, Name name, const char *value, Problem *problem)
{
    uint64_t number, most = name == KEEP ? MOST_KEPT : MOST_SECONDS_UNSEEN;
    if (!parse_in_range(value, 1, most, names[name], &number, problem))
        return false;
    if (name == KEEP)
        preferences->keep = (size_t)number;
    else
        preferences->pause_after = (Nanos)number * SECOND;
    return true;
}

bool preferences_set(Preferences *preferences, const char *name, const char *value,
                     Problem *problem)
{
    int index = word_index(name, names);
    if (index < 0)
        return set_game_setting(preferences, name, value, problem);
    if (choices[index])
        return set_choice(preferences, (Name)index, value, problem);
    if (index == BOTS) {
        Skill skills[MAX_SEATS];
        copy_string(preferences->bots, sizeof preferences->bots, value);
        return skills_parse(value, skills, problem) > 0;
    }
    return set_number(preferences, (Name)index, value, problem);
}

static bool take_statement(void *context, const char *key, char *value, Problem *problem)
{
    Preferences *preferences = context;
    int index = word_index(key, names);
    if (index == BIND || index == BIND_SECOND)
        return keymap_bind(&preferences->keymap, value, index == BIND_SECOND, problem);
    return preferences_set(preferences, key, value, problem);
}

bool preferences_load(Preferences *preferences, Problem *problem)
{
    Path path = path_of("%s/settings", path_in_xdg("XDG_CONFIG_HOME", ".config").text);
    return config_read(path.text, false, take_statement, preferences, problem);
}
