/* Lists the program's commands, and finds one by its name. */
#include "cli/command_list.h"

#include "base/numbers.h"
#include "base/words.h"

static const Subcommand *const own_commands[] = {&resume_command, &replay_command, &watch_command,
                                                 &export_command, &auto_command,   &referee_command,
                                                 &edit_command,   &scores_command, &serve_command,
                                                 &join_command,   &arcade_command};

_Static_assert(COUNT_OF(own_commands) + MAX_GAMES <= MAX_COMMANDS, "raise MAX_COMMANDS");

CommandList list_commands(void)
{
    CommandList commands = {0};
    for (int i = 0; i < COUNT_OF(own_commands); i++)
        commands.all[commands.count++] = *own_commands[i];
    for (int i = 0; games[i]; i++)
        if (games[i]->own_command)
            commands.all[commands.count++] = subcommand_for_game_command(games[i]);
    return commands;
}

const Subcommand *find_command(const CommandList *commands, const char *name, const Game **game,
                               Problem *problem)
{
    const char *names[MAX_GAMES + MAX_COMMANDS + 1] = {0};
    int game_count = 0;
    for (; games[game_count]; game_count++)
        names[game_count] = games[game_count]->name;
    for (int i = 0; i < commands->count; i++)
        names[game_count + i] = commands->all[i].name;

    int index = word_choose(name, names, "command", problem);
    if (index < 0)
        return NULL;
    *game = index < game_count ? games[index] : NULL;
    return *game ? &game_command : &commands->all[index - game_count];
}
