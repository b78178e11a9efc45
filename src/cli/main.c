/* Picks the command. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Subcommand *const own_commands[] = {&resume_command, &replay_command, &watch_command,
                                                 &export_command, &auto_command,   &referee_command,
                                                 &edit_command,   &scores_command, &serve_command,
                                                 &join_command,   &arcade_command};

typedef struct {
    Subcommand all[COUNT_OF(own_commands) + MAX_GAMES];
    int count;
} Commands;

static Commands list_commands(void)
{
    Commands commands = {0};
    for (int i = 0; i < COUNT_OF(own_commands); i++)
        commands.all[commands.count++] = *own_commands[i];
    for (int i = 0; games[i]; i++)
        if (games[i]->own_command)
            commands.all[commands.count++] = subcommand_for_game_command(games[i]);
    return commands;
}

static void print_commands(const Commands *commands)
{
    puts("\nCommands, each with its own --help:");
    for (int i = 0; games[i]; i++)
        printf("  %-10s%s\n", games[i]->name, games[i]->info->motto);
    for (int i = 0; i < commands->count; i++)
        printf("  %-10s%s.\n", commands->all[i].name, commands->all[i].summary);
    puts("\nThe manual: prospector(6), prospector-replay(5), prospector-arcade(8).");
}

/* Returns how many words name the command, or -1. */
static int choose_command(const Commands *commands, const char *word, Arguments *arguments,
                          Problem *problem)
{
    const char *names[MAX_GAMES + COUNT_OF(commands->all) + 2] = {0};
    int game_count = 0;
    for (; games[game_count]; game_count++)
        names[game_count] = games[game_count]->name;
    for (int i = 0; i < commands->count; i++)
        names[game_count + i] = commands->all[i].name;

    if (!word || (word[0] == '-' && word[1])) {
        arguments->command = isatty(STDIN_FILENO) ? &title_command : &replay_command;
        return 0;
    }
    if (strpbrk(word, "/.-")) { /* a file, as a #! line gives it */
        arguments->command = &replay_command;
        return 0;
    }
    int index = word_choose(word, names, "command", problem);
    if (index < 0)
        return -1;
    arguments->game = index < game_count ? games[index] : NULL;
    arguments->command = index < game_count ? &game_command : &commands->all[index - game_count];
    return 1;
}

static Status run(Arguments *arguments, int argc, char **argv)
{
    Problem problem;
    Commands commands = list_commands();
    int named = choose_command(&commands, argc > 1 ? argv[1] : NULL, arguments, &problem);
    if (named < 0 || !arguments_parse(arguments, argc - named, argv + named, &problem))
        return refuse(&problem);
    if (arguments->wants_version) {
        puts("prospector " PACKAGE_VERSION);
    } else if (arguments->wants_help) {
        arguments->command = named ? arguments->command : &title_command;
        print_help(arguments);
        if (!named)
            print_commands(&commands);
    } else {
        if (argc == 1 && arguments->command == &replay_command)
            hint_if_ssh_lacks_terminal();
        return arguments->command->run(arguments);
    }
    return STATUS_OK;
}

/* The terminal first, or the message would be lost with the screen. */
static void run_out_of_memory(void)
{
    terminal_close();
    fputs("prospector: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    memory_on_failure(run_out_of_memory);
    Arguments arguments = {0};
    Status status = run(&arguments, argc, argv);
    arguments_free(&arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_message("cannot write to standard output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
