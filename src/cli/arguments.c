/* Parses a command's options and operands. */
#include "cli/arguments.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "cli/io/open_file.h"
#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_CODE = 256,    /* getopt_long returns this plus an option's place in the list */
    LONGEST_PREFIX = 13, /* no released option has a longer name */
};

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
    return problem_set(problem, "unknown or ambiguous option '--%s'; --help-all lists them", name);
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
    return arguments->command->defaults_to_stdin && arguments->operand_count == 0;
}

/* Turns the file, or standard input for "-", into two settings, as if they had been typed. */
static bool import_file(Arguments *arguments, const Setting *setting, const char *path,
                        Problem *problem)
{
    arguments->imported_stdin = strcmp(path, "-") == 0;
    if (arguments->imported_stdin && reads_replay_from_stdin(arguments))
        return problem_set(problem, "--%s and the replay cannot both come from standard input",
                           setting->file_option);
    int fd = open_input(&path, problem);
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

/* The rows for getopt_long: each option, and then each released abbreviation as a name of its own.
 */
typedef struct {
    struct option rows[(1 + LONGEST_PREFIX) * MAX_OPTIONS + 1];
    char abbreviations[LONGEST_PREFIX * MAX_OPTIONS][LONGEST_PREFIX + 1];
} OptionTable;

static void fill_table(const OptionList *list, OptionTable *table)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        table->rows[i] = (struct option){
            list->names[i], list->entries[i].option.argument ? required_argument : no_argument,
            NULL, FIRST_CODE + i};
    for (int i = 0; i < list->count; i++)
        for (size_t length = 1; length <= LONGEST_PREFIX && length < strlen(list->names[i]);
             length++)
            if (released_meaning(list, list->names[i], length) == i) {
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
    list_options(arguments->command, arguments->game, &list);
    fill_table(&list, &table);

    Presets *lists[] = {[FROM_COMMAND] = &arguments->own,
                        [FROM_GAME] = &arguments->settings,
                        [FROM_PREFERENCES] = &arguments->shared,
                        [FROM_PROGRAM] = &arguments->own};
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
    arguments->wants_help = option_text(arguments, "help") || option_text(arguments, "help-all");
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
