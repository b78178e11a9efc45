/* The commands that belong to a game, such as prospector cave. */
#include "cli/commands.h"
#include "platform/term/curses_output.h"

static Status run(const Arguments *arguments)
{
    const Tool *tool = arguments->command->owner->tool;
    ToolCall call = {.game = arguments->command->owner};
    for (int i = 0; tool->options[i].name; i++)
        call.values[i] = option_text(arguments, tool->options[i].name);
    if (!window_size(&call.rows, &call.columns))
        call.rows = call.columns = 0;
    Text out = {0};
    Problem problem;
    bool done = tool->run(&call, &out, &problem);
    print_text(&out);
    text_free(&out);
    return done ? STATUS_OK : refuse(&problem);
}

Subcommand tool_command(const Game *game)
{
    const Tool *tool = game->tool;
    return (Subcommand){
        tool->name, "",           tool->summary, tool->example, .options = tool->options,
        .run = run, .owner = game};
}
