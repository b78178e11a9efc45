/* Reading and changing the title's choices. */
#include "ui/title_choices.h"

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

void choice_spell(const Preferences *preferences, const Game *game, Choice choice, Text *out)
{
    if (choice.setting < 0)
        preferences_spell(preferences, choice.which, out);
    else
        setting_format(setting_at(game, choice.setting), value_of(preferences, game, choice), out);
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
    int at = (int)(value_of(preferences, game, choice) - setting->least);
    Text value = {0};
    setting_format(setting, setting->least + (uint64_t)wrap_int(at + by, max_int(count, 1)),
                   &value);
    preferences_wish(preferences, game, setting->name, value.data);
    text_free(&value);
}
