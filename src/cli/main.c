/* The program's entry point: picks the command, parses its arguments and runs it. */
#include "base/memory.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/completion.h"
#include "cli/help.h"
#include "cli/io/overwrite_check.h"
#include "cli/io/print.h"
#include "platform/audio/sound_process.h"
#include "platform/audio/speaker.h"
#include "platform/static_program.h"
#include "platform/term/terminal.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Returns how many words name the command, which is 0 or 1; or -1 for an unknown command. */
static int choose_command(const CommandList *commands, const char *word, Arguments *arguments,
                          Problem *problem)
{
    if (!word || (word[0] == '-' && word[1])) {
        arguments->command = isatty(STDIN_FILENO) ? &title_command : &replay_command;
        return 0;
    }
    if (strpbrk(word, "/.-")) { /* a file, as a #! line gives it */
        arguments->command = &replay_command;
        return 0;
    }
    arguments->command = find_command(commands, word, &arguments->game, problem);
    return arguments->command ? 1 : -1;
}

static Status run(Arguments *arguments, int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--complete") == 0) {
        print_completions(argc - 2, argv + 2);
        return STATUS_OK;
    }
    if (argc > 1 && strcmp(argv[1], SOUND_PROCESS_OPTION) == 0) {
        sound_process_run();
        return STATUS_OK;
    }
    Problem problem;
    CommandList commands = list_commands();
    int named = choose_command(&commands, argc > 1 ? argv[1] : NULL, arguments, &problem);
    if (named < 0 || !arguments_parse(arguments, argc - named, argv + named, &problem))
        return refuse(&problem);
    if (arguments->wants_version) {
        puts("prospector " PACKAGE_VERSION);
    } else if (arguments->wants_help && named) {
        print_command_help(arguments->command, arguments->game);
    } else if (option_text(arguments, "help-all")) {
        print_full_help();
    } else if (arguments->wants_help) {
        print_overview();
    } else {
        if (!check_outputs(arguments, &problem))
            return refuse(&problem);
        if (argc == 1 && arguments->command == &replay_command)
            hint_if_ssh_lacks_terminal();
        return arguments->command->run(arguments);
    }
    return STATUS_OK;
}

/* The terminal is closed first, because the message would be lost with its screen. */
static void run_out_of_memory(void)
{
    terminal_close();
    fputs("prospector: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv)
{
    memory_on_failure(run_out_of_memory);
    static_program_prepare();
    speaker_set_program(argv[0]);
    Arguments arguments = {0};
    Status status = run(&arguments, argc, argv);
    arguments_free(&arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_message("cannot write to standard output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
