/* The list of the program's commands. Each is defined in commands/. */
#ifndef PROSPECTOR_CLI_COMMAND_LIST_H
#define PROSPECTOR_CLI_COMMAND_LIST_H

#include "cli/command.h"

extern const Subcommand title_command, game_command, resume_command, replay_command, watch_command,
    export_command, auto_command, referee_command, edit_command, scores_command, serve_command,
    join_command, arcade_command;

enum { MAX_COMMANDS = 32 };

typedef struct {
    Subcommand all[MAX_COMMANDS];
    int count;
} CommandList;

/* Lists every command that has a name, apart from the games themselves. */
CommandList list_commands(void);
/* Returns the command with this name, or NULL with a problem. If the name is a game's, *game is set
 * to that game, and otherwise to NULL. */
const Subcommand *find_command(const CommandList *commands, const char *name, const Game **game,
                               Problem *problem);

/* Makes a command from the one that a game supplies, such as `prospector cave`. */
Subcommand subcommand_for_game_command(const Game *game);
/* Tells someone who ran `ssh HOST prospector`, and sends no replay, that they need `ssh -t`. */
void hint_if_ssh_lacks_terminal(void);

#endif
