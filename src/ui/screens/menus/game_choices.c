/* Shows and changes a game's settings, its opponent and its keys. */
#include "ui/screens/menus/game_choices.h"

#include "base/numbers.h"

#include <string.h>

/* A refused option is reported when the game starts. */
static uint64_t setting_value(const Screen *screen, int setting)
{
    Settings settings;
    Problem ignored;
    preferences_resolve(&screen->app->preferences, screen->game, &settings, &ignored);
    return settings.values[setting];
}

/* Returns NULL if the menu does not offer this value. */
static const MenuValue *find_value(const MenuSetting *choice, uint64_t value)
{
    for (const MenuValue *offered = choice->values; offered && offered->label; offered++)
        if (offered->value == value)
            return offered;
    return NULL;
}

static uint64_t next_value(const MenuSetting *choice, const Setting *setting, uint64_t value,
                           int by)
{
    if (!choice->values) {
        int count = (int)(setting->most - setting->least) + 1;
        return setting->least + (uint64_t)wrap_int((int)(value - setting->least) + by, count);
    }
    const MenuValue *present = find_value(choice, value);
    int count = 1;
    while (choice->values[count].label)
        count++;
    return choice->values[present ? wrap_int((int)(present - choice->values) + by, count) : 0]
        .value;
}

static void change_setting(Screen *screen, int index, int by)
{
    const MenuSetting *choice = &screen->game->info->menu_settings[index];
    const Setting *setting = setting_at(screen->game, choice->setting);
    Text value = {0};
    setting_format(setting, next_value(choice, setting, setting_value(screen, choice->setting), by),
                   &value);
    preferences_override(&screen->app->preferences, screen->game, setting->name,
                         text_string(&value));
    text_free(&value);
}

static void add_setting(const Screen *screen, List *list, int index)
{
    const MenuSetting *choice = &screen->game->info->menu_settings[index];
    uint64_t value = setting_value(screen, choice->setting);
    const MenuValue *offered = find_value(choice, value);
    Text plain = {0};
    setting_format(setting_at(screen->game, choice->setting), value, &plain);
    list_add(list,
             (Row){choice->label, offered ? offered->help : choice->help, .change = change_setting,
                   .value = offered ? offered->label : text_string(&plain), .id = index});
    text_free(&plain);
}

static void set_opponent(Preferences *preferences, int skill)
{
    Problem ignored; /* the word comes from the table */
    preferences_set(preferences, preference_table[PREFER_BOTS].name,
                    preference_word(PREFER_BOTS, skill)->word, false, &ignored);
}

/* A second player at this keyboard stands between the strongest bot and the weakest. */
static void change_opponent(Screen *screen, int id, int by)
{
    (void)id;
    Preferences *preferences = &screen->app->preferences;
    int *values = preferences->values;
    int present = values[PREFER_HUMANS] > 1 ? SKILL_NONE : values[PREFER_BOTS];
    int next = wrap_int(present + by, SKILL_HARD + 1);
    values[PREFER_HUMANS] = next == SKILL_NONE ? 2 : 1;
    if (next != SKILL_NONE)
        set_opponent(preferences, next);
}

static void add_opponent(const Preferences *preferences, List *list)
{
    int skill = preferences->values[PREFER_BOTS];
    const PreferenceWord *bot = preference_word(PREFER_BOTS, skill);
    Phrase value = phrase_of("Several bots");
    const char *help = "Each bot has the strength that your settings or options give it.";
    if (preferences->values[PREFER_HUMANS] > 1) {
        value = phrase_of("A friend here");
        help = "Two of you share this keyboard. Bots drive any other tanks.";
    } else if (bot && !strchr(preferences->texts[PREFER_BOTS], ',')) {
        value = phrase_of("%s (%d of %d)", bot->label, skill, SKILL_HARD);
        help = bot->explanation;
    }
    list_add(list, (Row){"Opponent", help, .change = change_opponent, .value = value.text});
}

void suggest_opponent(App *app, const Game *game)
{
    if (!game->seats_setting || app->preferences.is_chosen[PREFER_BOTS])
        return;
    Records records = {0};
    Problem warning;
    if (!records_load(app->sessions.store.records.text, game, &records, &warning))
        app_warn(app, &warning);
    const Best *beaten =
        records_best(&records, BEST_EXTRA_RESULT, app->preferences.values[PREFER_SPEED], 0);
    uint64_t skill = beaten ? beaten->score + 1 : SKILL_EASY;
    set_opponent(&app->preferences, skill < SKILL_HARD ? (int)skill : SKILL_HARD);
    records_free(&records);
}

static void change_keys(Screen *screen, int id, int by)
{
    (void)id;
    preferences_step(&screen->app->preferences, PREFER_KEY_SET, by);
}

void game_choices_add(const Screen *screen, List *list)
{
    const Preferences *preferences = &screen->app->preferences;
    const GameInfo *info = screen->game->info;
    if (screen->game->seats_setting)
        add_opponent(preferences, list);
    for (int i = 0; info->menu_settings[i].label; i++)
        add_setting(screen, list, i);
    if (info->own_keys) {
        const PreferenceWord *keys =
            preference_word(PREFER_KEY_SET, preferences->values[PREFER_KEY_SET]);
        list_add(list,
                 (Row){"Keys", keys->explanation, .change = change_keys, .value = keys->label});
    }
}
