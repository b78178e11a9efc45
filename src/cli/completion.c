/* Finishes a command, an option or a value from the same tables that parse them. */
#include "cli/completion.h"

#include "base/words.h"
#include "cli/command_list.h"
#include "cli/options.h"
#include "replay/campaign.h"

#include <stdio.h>
#include <string.h>

/* Each of the add_ functions adds choices to a text, with a space after each. */
static void add_games(Text *choices)
{
    for (int i = 0; games[i]; i++)
        text_printf(choices, "%s ", games[i]->name);
}

static void add_numbers(Text *choices, int last)
{
    for (int number = 1; number <= last; number++)
        text_printf(choices, "%d ", number);
}

static void add_values(Text *choices, const ListedOption *entry, const Game *game)
{
    const Option *option = &entry->option;
    if (entry->source == FROM_PREFERENCES) {
        const Preference *row = &preference_table[preference_find(option->name)];
        for (const PreferenceWord *word = row->words; word && word->word; word++)
            if (word->label)
                text_printf(choices, "%s ", word->word);
    } else if (entry->setting && entry->setting->kind == KIND_WORD) {
        for (const char *const *word = entry->setting->words; *word; word++)
            text_printf(choices, "%s ", *word);
    } else if (strcmp(option->argument, "GAME") == 0) {
        add_games(choices);
    } else if (game && strcmp(option->name, "lesson") == 0) {
        add_numbers(choices, campaign_count(game, STAGE_LESSON));
    } else if (game && strcmp(option->name, "puzzle") == 0) {
        add_numbers(choices, campaign_count(game, STAGE_PUZZLE));
    } else if (strchr(option->argument, '|') && !strstr(option->argument, "FILE")) {
        /* The argument lists its own values, as in "text|pbm". */
        for (const char *at = option->argument; *at; at++)
            text_add(choices, *at == '|' ? " " : at, 1);
    }
}

/* A command's extra help lists its first operands, each at the start of an indented line. */
static void add_first_operands(Text *choices, const Subcommand *command)
{
    Text help = {0};
    if (strstr(command->operands, "GAME"))
        add_games(choices);
    if (command->explain)
        command->explain(&help);
    for (const char *at = text_string(&help); (at = strstr(at, "\n  ")); at++)
        text_printf(choices, "%.*s ", (int)strcspn(at + 3, " \n"), at + 3);
    text_free(&help);
}

static void add_choices(Text *choices, int count, char *const *words)
{
    CommandList commands = list_commands();
    const Subcommand *command = &title_command;
    const Game *game = NULL;
    Problem ignored;
    if (count == 1 && words[0][0] != '-') {
        add_games(choices);
        for (int i = 0; i < commands.count; i++)
            text_printf(choices, "%s ", commands.all[i].name);
        return;
    }
    if (words[0][0] != '-')
        command = find_command(&commands, words[0], &game, &ignored);
    if (!command)
        return;

    OptionList list;
    list_options(command, game, &list);
    const char *previous = count > 1 ? words[count - 2] : "";
    int option = strncmp(previous, "--", 2) == 0 ? word_index(previous + 2, list.names) : -1;
    if (option >= 0 && list.entries[option].option.argument) {
        add_values(choices, &list.entries[option], game);
    } else if (words[count - 1][0] == '-') {
        for (int i = 0; i < list.count; i++)
            if (!list.entries[i].is_unlisted)
                text_printf(choices, "--%s ", list.names[i]);
    } else if (count == 2) {
        add_first_operands(choices, command);
    }
}

void print_completions(int count, char *const *words)
{
    if (count == 0)
        return;
    const char *start = words[count - 1];
    Text choices = {0};
    add_choices(&choices, count, words);
    for (char *cursor = choices.data, *choice; cursor && (choice = word_next(&cursor));)
        if (strncmp(choice, start, strlen(start)) == 0)
            puts(choice);
    text_free(&choices);
}
