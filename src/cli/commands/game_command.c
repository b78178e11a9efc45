/* Runs a command that a game supplies, such as prospector cave. */
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/print.h"
#include "platform/term/curses_output.h"

static Status run(const Arguments *arguments)
{
    const GameCommand *own_command = arguments->command->owner->own_command;
    GameCommandCall call = {.game = arguments->command->owner};
    for (int i = 0; own_command->options[i].name; i++)
        call.values[i] = option_text(arguments, own_command->options[i].name);
    if (!window_size(&call.rows, &call.columns))
        call.rows = call.columns = 0;
    Text out = {0};
    Problem problem;
    bool done = own_command->run(&call, &out, &problem);
    print_text(&out);
    text_free(&out);
    return done ? STATUS_OK : refuse(&problem);
}

Subcommand subcommand_for_game_command(const Game *game)
{
    const GameCommand *own_command = game->own_command;
    return (Subcommand){own_command->name,
                        "",
                        own_command->summary,
                        own_command->example,
                        .options = own_command->options,
                        .run = run,
                        .owner = game};
}
