/* Lists a command's options, and keeps the meanings of their released abbreviations. */
#include "cli/options.h"

#include "base/numbers.h"
#include "base/words.h"
#include "games/game_info.h"

#include <string.h>

/* Of two options with one name, the first is kept. */
static void add_option(OptionList *list, ListedOption entry)
{
    if (word_index(entry.option.name, list->names) >= 0)
        return;
    list->entries[list->count] = entry;
    list->names[list->count++] = entry.option.name;
}

static void add_options(OptionList *list, const Option *options, OptionSource source)
{
    for (const Option *option = options; option && option->name; option++)
        add_option(list, (ListedOption){*option, .source = source});
}

static void add_settings(OptionList *list, const Game *game)
{
    static const char *const arguments[] = {[KIND_NUMBER] = "N",
                                            [KIND_WORD] = "WORD",
                                            [KIND_SIZE] = "WxH",
                                            [KIND_PLACES] = "'KIND COLUMN ROW'"};
    for (int index = 0; setting_at(game, index); index++) {
        const Setting *setting = setting_at(game, index);
        const Game *owner = index >= FIRST_OWN_SETTING ? game : NULL;
        if (setting->file_option)
            add_option(list, (ListedOption){{setting->file_option, "FILE", setting->help},
                                            FROM_COMMAND,
                                            .game = owner});
        if (!setting->in_files_only)
            add_option(list,
                       (ListedOption){{setting->name, arguments[setting->kind], setting->help},
                                      FROM_GAME,
                                      .game = owner,
                                      .setting = setting});
    }
}

static void add_preferences(OptionList *list, unsigned option_sets)
{
    for (const Preference *row = preference_table; row < preference_table + PREFERENCES; row++) {
        if (!row->option_sets || (row->option_sets & ~option_sets))
            continue;
        const char *argument = row->words ? "VALUE" : "N";
        add_option(list,
                   (ListedOption){{row->name, argument, row->help}, .source = FROM_PREFERENCES});
        if (row->other_name)
            add_option(list, (ListedOption){{row->other_name, argument, NULL},
                                            .source = FROM_PREFERENCES});
    }
}

static bool does_nothing_in_command(const char *name, const Subcommand *command)
{
    static const struct {
        const char *command, *options[4];
    } idle[] = {{"auto", {"chart", "homing", "hearing"}},
                {"join", {"key-set", "lag", "speed"}},
                {"referee", {"players", "teams"}},
                {"replay", {"chart", "homing", "hearing"}}};
    for (int i = 0; i < COUNT_OF(idle); i++)
        if (strcmp(idle[i].command, command->name) == 0)
            return word_index(name, idle[i].options) >= 0;
    return false;
}

static bool does_nothing_in_game(const char *name, const Game *game)
{
    if (strcmp(name, "key-set") == 0)
        return !game->info->own_keys;
    if (strcmp(name, "lag") == 0)
        return !game->allows_for_lag;
    return game->turn_based && (strcmp(name, "keys") == 0 || strcmp(name, "speed") == 0);
}

void list_options(const Subcommand *command, const Game *game, OptionList *list)
{
    static const Option program_options[] = {
        {"help", NULL, "show a command's options, or else list the commands"},
        {"help-all", NULL, "with no command, list the commands and the options too"},
        {"version", NULL, "show the program's version"},
        {0}};
    *list = (OptionList){0};
    add_options(list, command->options, FROM_COMMAND);
    if (game && game->stages)
        add_options(list, command->stage_options, FROM_COMMAND);
    for (int i = 0; games[i] && (command->takes & TAKES_SETTINGS); i++) {
        bool is_offered =
            command->takes & TAKES_MATCH ? games[i]->seats_setting != 0 : !game || game == games[i];
        if (is_offered)
            add_settings(list, games[i]);
    }
    bool is_solo = game && !game->seats_setting;
    add_preferences(list, is_solo ? command->takes & ~(unsigned)TAKES_BOTS : command->takes);
    add_options(list, program_options, FROM_PROGRAM);
    for (int i = 0; i < list->count; i++)
        list->entries[i].is_unlisted = does_nothing_in_command(list->names[i], command) ||
                                       (game && does_nothing_in_game(list->names[i], game));
}

/* The options that each release added. A new option needs no entry until it has been released. */
/* clang-format off */
static const char *const *const released_options[] = {
    (const char *const[]){
        "bots", "colors", "colours", "config", "creatures", "daily", "format", "frames", "glyphs",
        "goodie", "help", "humans", "jobs", "json", "key-set", "keys", "level", "listen", "lives",
        "map", "matches", "max-frames", "mines", "name", "password-file", "phase", "players",
        "quiet", "record", "replays", "rules", "seat", "seed", "seeds", "size", "sound", "time",
        "verify", "version", "watch", NULL},
    (const char *const[]){
        "account", "calm", "chart", "from", "game", "ghost", "graphics", "hearing", "homing",
        "keep-going", "lag", "lesson", "levels", "map-file", "mine", "output", "palette", "puzzle",
        "records", "scale", "scores", "speaker", "speed", "sshd-config", "teams", "to", "volume",
        "whole-mine", NULL},
    (const char *const[]){"date", "help-all", "improve", "mouse", "send-result", "use-late", NULL},
    NULL};
/* clang-format on */

int released_meaning(const OptionList *list, const char *name, size_t length)
{
    int found = -1, count = 0;
    for (int release = 0; released_options[release] && count == 0; release++)
        for (int i = 0; i < list->count; i++)
            if (strncmp(list->names[i], name, length) == 0 &&
                word_index(list->names[i], released_options[release]) >= 0) {
                found = i;
                count++;
            }
    return count == 1 ? found : -1;
}
