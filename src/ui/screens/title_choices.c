/* Reading and changing the title's choices. */
#include "ui/screens/title_choices.h"
#include <string.h>

#include "base/numbers.h"

int title_choices(const Game *game, Choice choices[static MAX_CHOICES])
{
    int count = 0;
    for (int i = 0; setting_at(game, i); i++)
        if (setting_at(game, i)->on_title)
            choices[count++] = (Choice){.setting = i};
    if (game->seats_setting) {
        choices[count++] = (Choice){-1, PREFER_BOTS};
        choices[count++] = (Choice){-1, PREFER_HUMANS};
    }
    return count;
}

const char *choice_name(const Game *game, Choice choice)
{
    return choice.setting < 0 ? preference_table[choice.which].name
                              : setting_at(game, choice.setting)->name;
}

static uint64_t value_of(const Preferences *preferences, const Game *game, Choice choice)
{
    Settings settings;
    Problem said_at_the_start;
    preferences_resolve(preferences, game, &settings, &said_at_the_start);
    return settings.values[choice.setting];
}

static int title_index(const Setting *setting, uint64_t value, int *count)
{
    int index = -1;
    for (*count = 0; setting->title_values[*count].label; ++*count)
        index = setting->title_values[*count].value == value ? *count : index;
    return index;
}

void choice_spell(const Preferences *preferences, const Game *game, Choice choice, Text *out)
{
    int rung = preferences->values[PREFER_BOTS], count;
    if (choice.setting < 0 && choice.which == PREFER_BOTS &&
        !strchr(preferences->texts[PREFER_BOTS], ',')) {
        text_printf(out, "%d %s", rung, bot_names[rung]);
    } else if (choice.setting < 0) {
        preferences_spell(preferences, choice.which, out);
    } else {
        const Setting *setting = setting_at(game, choice.setting);
        uint64_t value = value_of(preferences, game, choice);
        int index = setting->title_values ? title_index(setting, value, &count) : -1;
        if (index >= 0)
            text_add_string(out, setting->title_values[index].label);
        else
            setting_format(setting, value, out);
    }
}

void choice_step(Preferences *preferences, const Game *game, Choice choice, int by)
{
    if (choice.setting < 0) {
        preferences_step(preferences, choice.which, by);
        return;
    }
    const Setting *setting = setting_at(game, choice.setting);
    int count = setting->words ? 0 : (int)(setting->most - setting->least) + 1;
    while (setting->words && setting->words[count])
        count++;
    uint64_t now = value_of(preferences, game, choice);
    int at =
        setting->title_values ? title_index(setting, now, &count) : (int)(now - setting->least);
    at = wrap_int(at + by, max_int(count, 1));
    Text value = {0};
    setting_format(setting,
                   setting->title_values ? setting->title_values[at].value
                                         : setting->least + (uint64_t)at,
                   &value);
    preferences_override(preferences, game, setting->name, value.data);
    text_free(&value);
}
