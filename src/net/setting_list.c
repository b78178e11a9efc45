/* Picks the settings that players care about, and writes their values as text. */
#include "net/setting_list.h"

void setting_list_add(SettingList *list, const char *name, const char *value)
{
    if (list->count == MAX_LISTED_SETTINGS)
        return;
    copy_string(list->all[list->count].name, SETTING_WORD_SIZE, name);
    copy_string(list->all[list->count].value, SETTING_WORD_SIZE, value);
    make_printable(list->all[list->count].name);
    make_printable(list->all[list->count++].value);
}

SettingList setting_list_of(const Settings *settings)
{
    const Game *game = settings->game;
    SettingList list = {0};
    for (int i = FIRST_OWN_SETTING; setting_at(game, i); i++) {
        const Setting *setting = setting_at(game, i);
        if (!settings->given[i] && (setting->optional || setting->kind == KIND_SIZE))
            continue;
        Text value = {0};
        if (setting->kind == KIND_ROWS || setting->kind == KIND_PLACES)
            text_add_string(&value, "custom");
        else
            setting_format(setting, settings->values[i], &value);
        if (i == game->seats_setting && !settings->given[i])
            text_add_string(&value, " or more");
        setting_list_add(&list, setting->name, text_string(&value));
        text_free(&value);
    }
    return list;
}
