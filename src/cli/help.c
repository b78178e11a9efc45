/* Prints help from the tables of commands, settings and preferences. */
#include "cli/help.h"

#include "cli/command_list.h"
#include "cli/options.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 24, LAST_COLUMN = 79 };

/* Prints words from HELP_COLUMN on, over as many lines as they need. The cursor is at `column`. */
static void print_wrapped(const char *words, int column)
{
    while (*words) {
        int length = (int)strcspn(words, " ");
        if (column + 1 + length > LAST_COLUMN) {
            putchar('\n');
            column = 0;
        }
        int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        column += printf("%*s%.*s", gap, "", length, words);
        words += length + (words[length] == ' ');
    }
    putchar('\n');
}

static void describe_setting_values(const Setting *setting, Text *out)
{
    for (int i = 0; setting->words && setting->words[i]; i++)
        text_printf(out, "%s%s", i ? "|" : "", setting->words[i]);
    if (!setting->words) {
        setting_format(setting, setting->least, out);
        text_add_string(out, " to ");
        setting_format(setting, setting->most, out);
    }
    if (!setting->optional) {
        text_add_string(out, "; default ");
        setting_format(setting, setting->initial, out);
    }
}

static void describe_preference_values(PreferenceId which, Text *out)
{
    Preferences defaults;
    preferences_init(&defaults);
    preference_list_values(which, out);
    text_add_string(out, "; default ");
    preferences_spell(&defaults, which, out);
    if (which == PREFER_BOTS)
        text_add_string(out, ", but against one player the weakest that they have not beaten");
}

static void print_option(const ListedOption *entry)
{
    const Option *option = &entry->option;
    Text values = {0};
    if (entry->source == FROM_PREFERENCES)
        describe_preference_values((PreferenceId)preference_find(option->name), &values);
    else if (entry->game && entry->setting && entry->setting->kind != KIND_PLACES)
        describe_setting_values(entry->setting, &values);

    int column = printf("  --%s", option->name);
    if (option->argument)
        column += printf(" %s", option->argument);
    if (column > HELP_COLUMN - 2) {
        putchar('\n');
        column = 0;
    }
    print_wrapped(option->help, column);
    if (values.length > 0) {
        Text bracketed = {0};
        text_printf(&bracketed, "(%s)", values.data);
        print_wrapped(bracketed.data, 0);
        text_free(&bracketed);
    }
    text_free(&values);
}

typedef struct {
    char text[48];
} Heading;

static Heading heading_of(const ListedOption *entry)
{
    Heading heading = {"Options"};
    if (entry->game) {
        snprintf(heading.text, sizeof heading.text, "Settings of %s", entry->game->name);
    } else if (entry->source == FROM_GAME) {
        heading = (Heading){"Settings of any game"};
    } else if (entry->source == FROM_PROGRAM) {
        heading = (Heading){"Help"};
    } else if (entry->source == FROM_PREFERENCES) {
        PreferenceGroup group = preference_table[preference_find(entry->option.name)].group;
        copy_string(heading.text, sizeof heading.text, preference_group_labels[group]);
    }
    return heading;
}

/* The headings come in the order of their first options. */
static void print_options(const Subcommand *command, const Game *game)
{
    OptionList list;
    bool is_printed[MAX_OPTIONS] = {false};
    list_options(command, game, &list);
    for (int i = 0; i < list.count; i++)
        is_printed[i] = list.entries[i].is_unlisted || !list.entries[i].option.help;
    for (int first = 0; first < list.count; first++) {
        if (is_printed[first])
            continue;
        Heading heading = heading_of(&list.entries[first]);
        printf("\n%s:\n", heading.text);
        for (int i = first; i < list.count; i++) {
            if (is_printed[i] || strcmp(heading_of(&list.entries[i]).text, heading.text) != 0)
                continue;
            is_printed[i] = true;
            print_option(&list.entries[i]);
        }
    }
}

static void print_commands(void)
{
    CommandList commands = list_commands();
    printf("Usage: prospector [COMMAND] [OPTION...]\n%s.\n", title_command.summary);
    puts("Commands, each with its own --help:");
    for (int i = 0; games[i]; i++)
        printf("  %-10s%s\n", games[i]->name, games[i]->info->motto);
    for (int i = 0; i < commands.count; i++)
        printf("  %-10s%s.\n", commands.all[i].name, commands.all[i].summary);
    puts("\nExamples:  prospector pete --level 3       plays Pete from level 3\n"
         "           prospector watch                shows your last game again\n");
}

void print_overview(void)
{
    print_commands();
    puts("--help-all lists the options too. The manual is 'man prospector'.");
}

void print_full_help(void)
{
    print_commands();
    printf("With no command, a replay on standard input is run, as in:\n  %s\n",
           title_command.example);
    print_options(&title_command, NULL);
    puts("\nThe manual: prospector(6), prospector-replay(5), prospector-arcade(8).");
}

void print_command_help(const Subcommand *command, const Game *game)
{
    printf("Usage: prospector %s [OPTION...]%s%s\n%s.\n", game ? game->name : command->name,
           *command->operands ? " " : "", command->operands, command->summary);
    if (game)
        printf("\nExample:\n  prospector %s %s\n", game->name, command->example);
    else
        printf("\nExample:\n  %s\n", command->example);
    if (command->explain) {
        Text more = {0};
        command->explain(&more);
        fputs(text_string(&more), stdout);
        text_free(&more);
    }
    print_options(command, game);
}
