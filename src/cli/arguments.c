/* Reading the command line, and explaining it. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "cli/commands.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    MAX_OPTIONS = 16 + 2 * PREFERENCES + MAX_GAMES * MAX_SETTINGS,
    FIRST_CODE = 256,
    LONGEST_KEPT = 4, /* no later option shares more with an earlier one */
    HELP_COLUMN = 30
};

typedef enum { FROM_OWN, FROM_SETTINGS, FROM_SHARED } Source;

typedef struct {
    struct {
        Option option;
        Source source;
        const Game *game;
    } entries[MAX_OPTIONS];
    const char *names[MAX_OPTIONS + 1];
    int count;
} OptionList;

static void add_option(OptionList *list, Option option, Source source, const Game *game)
{
    if (word_index(option.name, list->names) >= 0)
        return;
    list->entries[list->count].option = option;
    list->entries[list->count].source = source;
    list->entries[list->count].game = game;
    list->names[list->count++] = option.name;
}

static bool offers_settings_of(const Arguments *arguments, const Game *game)
{
    return arguments->command->takes & TAKES_MATCH ? game->seats_setting != 0
                                                   : !arguments->game || arguments->game == game;
}

static void list_options(const Arguments *arguments, OptionList *list)
{
    static const char *const shapes[] = {[KIND_NUMBER] = "N",
                                         [KIND_WORD] = "WORD",
                                         [KIND_SIZE] = "WxH",
                                         [KIND_PLACES] = "'KIND COLUMN ROW'"};
    const Subcommand *command = arguments->command;
    *list = (OptionList){0};
    for (const Option *option = command->options; option && option->name; option++)
        add_option(list, *option, FROM_OWN, NULL);
    for (const Option *option = command->stage_options; option && option->name; option++)
        if (arguments->game && arguments->game->stages)
            add_option(list, *option, FROM_OWN, NULL);
    for (int i = 0; games[i] && (command->takes & TAKES_SETTINGS); i++)
        for (int index = 0; offers_settings_of(arguments, games[i]) && setting_at(games[i], index);
             index++) {
            const Setting *setting = setting_at(games[i], index);
            if (setting->file_option)
                add_option(list, (Option){setting->file_option, "FILE", setting->help}, FROM_OWN,
                           NULL);
            if (!setting->in_files_only)
                add_option(list, (Option){setting->name, shapes[setting->kind], setting->help},
                           FROM_SETTINGS, games[i]);
        }
    bool solo = arguments->game && !arguments->game->seats_setting;
    unsigned takes = solo ? command->takes & ~(unsigned)TAKES_BOTS : command->takes;
    for (const Preference *one = preference_table; one < preference_table + PREFERENCES; one++) {
        if (!one->option_sets || (one->option_sets & ~takes))
            continue;
        add_option(list, (Option){one->name, "VALUE", one->help}, FROM_SHARED, NULL);
        if (one->other_name)
            add_option(list, (Option){one->other_name, "VALUE", NULL}, FROM_SHARED, NULL);
    }
    add_option(list, (Option){"help", NULL, "show this help"}, FROM_OWN, NULL);
    add_option(list, (Option){"version", NULL, "show the version"}, FROM_OWN, NULL);
}

static bool refuse_option(const OptionList *list, int code, const char *typed, Problem *problem)
{
    if (optopt >= FIRST_CODE)
        return problem_set(problem, code == ':' ? "--%s needs a value" : "--%s takes no value",
                           list->names[optopt - FIRST_CODE]);
    if (optopt)
        return problem_set(problem, "unknown option '-%c'; options are words, as in --help",
                           optopt);
    char name[48];
    copy_string(name, sizeof name, typed + strspn(typed, "-"));
    name[strcspn(name, "=")] = '\0';
    const char *nearest = word_nearest(name, list->names);
    if (nearest)
        return problem_set(problem, "unknown option '--%s'; did you mean '--%s'?", name, nearest);
    return problem_set(problem, "unknown or ambiguous option '--%s'; --help lists them", name);
}

static void add_preset(Presets *presets, const char *name, const char *value)
{
    presets->items = grow_array(presets->items, presets->count, sizeof(Preset));
    presets->items[presets->count++] = (Preset){name, value};
}

/* Reads until the end of the input, so that a pipe works as well as a file. */
static bool read_to_end(int fd, Text *out, Problem *problem)
{
    enum { LARGEST_FILE = 72 << 20 };
    char bytes[16 * 1024];
    while (out->length <= LARGEST_FILE) {
        ssize_t count = read(fd, bytes, sizeof bytes);
        if (count == 0)
            return true;
        if (count > 0)
            text_add(out, bytes, (size_t)count);
        else if (errno != EINTR)
            return problem_set(problem, "%s", strerror(errno));
    }
    return problem_set(problem, "%s", strerror(EFBIG));
}

static bool reads_replay_from_stdin(const Arguments *arguments)
{
    for (int i = 0; i < arguments->operand_count; i++)
        if (strcmp(arguments->operands[i], "-") == 0)
            return true;
    return arguments->command->run == replay_command.run && arguments->operand_count == 0;
}

/* Turns the file, or standard input for "-", into two settings, as if they had been typed. */
static bool import_file(Arguments *arguments, const Setting *setting, const char *path,
                        Problem *problem)
{
    arguments->imported_stdin = strcmp(path, "-") == 0;
    if (arguments->imported_stdin && reads_replay_from_stdin(arguments))
        return problem_set(problem, "--%s and the replay cannot both come from standard input",
                           setting->file_option);
    int fd = open_replay(&path, problem);
    if (fd < 0)
        return false;
    Text file = {0};
    bool good = read_to_end(fd, &file, problem) &&
                setting->import(&file, &arguments->imported, &arguments->imported_size, problem);
    close(fd);
    text_free(&file);
    if (!good)
        return problem_set(problem, "%s: %s", path, problem->text);
    add_preset(&arguments->settings, "size", arguments->imported_size.data);
    add_preset(&arguments->settings, setting->name, arguments->imported.data);
    return true;
}

static bool import_files(Arguments *arguments, Problem *problem)
{
    for (int i = 0; games[i]; i++)
        for (int index = 0; setting_at(games[i], index); index++) {
            const Setting *setting = setting_at(games[i], index);
            const char *path =
                setting->file_option ? option_text(arguments, setting->file_option) : NULL;
            if (path)
                return import_file(arguments, setting, path, problem);
        }
    return true;
}

/* An abbreviation keeps its meaning when later options come to share it. Returns the option that it
 * stood for before these, or -1. */
static int first_meaning(const OptionList *list, const char *start, size_t length)
{
    static const char *const later[] = {
        "calm",    "game",     "ghost",      "lag",    "lesson",      "mine",
        "palette", "records",  "keep-going", "chart",  "hearing",     "homing",
        "levels",  "map-file", "teams",      "from",   "graphics",    "output",
        "scale",   "speaker",  "to",         "volume", "whole-mine",  "speed",
        "puzzle",  "mouse",    "account",    "scores", "sshd-config", NULL};
    int found = -1, count = 0;
    for (int i = 0; i < list->count; i++)
        if (strncmp(list->names[i], start, length) == 0 && word_index(list->names[i], later) < 0) {
            found = i;
            count++;
        }
    return count == 1 ? found : -1;
}

typedef struct {
    struct option rows[(1 + LONGEST_KEPT) * MAX_OPTIONS + 1];
    char abbreviations[LONGEST_KEPT * MAX_OPTIONS][LONGEST_KEPT + 1];
} OptionTable;

static void fill_table(const OptionList *list, OptionTable *table)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        table->rows[i] = (struct option){
            list->names[i], list->entries[i].option.argument ? required_argument : no_argument,
            NULL, FIRST_CODE + i};
    for (int i = 0; i < list->count; i++)
        for (size_t length = 1; length <= LONGEST_KEPT && length < strlen(list->names[i]); length++)
            if (first_meaning(list, list->names[i], length) == i) {
                copy_string(table->abbreviations[count], length + 1, list->names[i]);
                table->rows[list->count + count] = table->rows[i];
                table->rows[list->count + count].name = table->abbreviations[count];
                count++;
            }
}

bool arguments_parse(Arguments *arguments, int count, char **words, Problem *problem)
{
    OptionList list;
    OptionTable table = {0};
    list_options(arguments, &list);
    fill_table(&list, &table);

    Presets *lists[] = {&arguments->own, &arguments->settings, &arguments->shared};
    for (int code; (code = getopt_long(count, words, ":h", table.rows, NULL)) != -1;) {
        if (code == 'h')
            add_preset(&arguments->own, "help", "");
        else if (code >= FIRST_CODE)
            add_preset(lists[list.entries[code - FIRST_CODE].source], list.names[code - FIRST_CODE],
                       optarg ? optarg : "");
        else
            return refuse_option(&list, code, words[optind - 1], problem);
    }
    arguments->operands = words + optind;
    arguments->operand_count = count - optind;
    arguments->wants_help = option_text(arguments, "help");
    arguments->wants_version = option_text(arguments, "version");

    const Subcommand *command = arguments->command;
    if (arguments->wants_help || arguments->wants_version)
        return true;
    if (arguments->operand_count < command->least)
        return problem_set(problem, "%s needs %s, as in: %s", command->name, command->operands,
                           command->example);
    if (arguments->operand_count > command->most)
        return problem_set(
            problem, "unexpected '%.60s'; a command comes first, and --help shows what it takes",
            arguments->operands[command->most]);
    return import_files(arguments, problem);
}

void arguments_free(Arguments *arguments)
{
    text_free(&arguments->imported);
    text_free(&arguments->imported_size);
    free(arguments->own.items);
    free(arguments->settings.items);
    free(arguments->shared.items);
}

const char *option_text(const Arguments *arguments, const char *name)
{
    const Presets *lists[] = {&arguments->own, &arguments->shared, &arguments->settings};
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = lists[list]->count; i-- > 0;)
            if (strcmp(lists[list]->items[i].name, name) == 0)
                return lists[list]->items[i].value;
    return NULL;
}

bool option_number(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                   uint64_t *number, Problem *problem)
{
    const char *text = option_text(arguments, name);
    return !text || parse_in_range(text, least, most, name, number, problem) ||
           problem_name_option(problem, name);
}

static void print_range(const Game *game, const char *name)
{
    int index = setting_find(game, name);
    const Setting *setting = setting_at(game, index);
    Text text = {0};
    if (index < FIRST_OWN_SETTING || setting->kind == KIND_PLACES)
        return;
    for (int i = 0; setting->words && setting->words[i]; i++)
        text_printf(&text, "%s%s", i ? ", " : "", setting->words[i]);
    if (!setting->words) {
        setting_format(setting, setting->least, &text);
        text_add_string(&text, " to ");
        setting_format(setting, setting->most, &text);
    }
    if (!setting->optional) {
        text_add_string(&text, "; default ");
        setting_format(setting, setting->initial, &text);
    }
    printf("%*s(%s: %s)\n", HELP_COLUMN, "", game->name, text.data);
    text_free(&text);
}

static void print_values(PreferenceId which)
{
    Preferences defaults;
    Text text = {0};
    preferences_init(&defaults);
    preference_list_values(which, &text);
    text_add_string(&text, "; default ");
    preferences_spell(&defaults, which, &text);
    printf("%*s(%s)\n", HELP_COLUMN, "", text.data);
    text_free(&text);
}

void print_help(const Arguments *arguments)
{
    const Subcommand *command = arguments->command;
    const char *name = arguments->game ? arguments->game->name : command->name;
    printf("Usage: prospector %s [OPTION...]%s%s\n%s.\n\nOptions:\n", name,
           *command->operands ? " " : "", command->operands, command->summary);
    OptionList list;
    list_options(arguments, &list);
    for (int i = 0; i < list.count; i++) {
        const Option *option = &list.entries[i].option;
        if (!option->help)
            continue;
        int width = printf("  --%s %s", option->name, option->argument ? option->argument : "");
        printf("%*s%s\n", max_int(HELP_COLUMN - width, 1), "", option->help);
        if (list.entries[i].game)
            print_range(list.entries[i].game, option->name);
        if (list.entries[i].source == FROM_SHARED)
            print_values((PreferenceId)preference_find(option->name));
    }
    Text more = {0};
    if (command->explain)
        command->explain(&more);
    fputs(text_string(&more), stdout);
    text_free(&more);
    if (arguments->game)
        printf("\nExample:\n  prospector %s %s\n", name, command->example);
    else
        printf("\nExample:\n  %s\n", command->example);
}
