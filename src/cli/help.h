/* Prints --help and --help-all. */
#ifndef PROSPECTOR_CLI_HELP_H
#define PROSPECTOR_CLI_HELP_H

#include "cli/command.h"

/* Prints the commands and some examples. It fits a screen of 80 by 24. */
void print_overview(void);
/* Prints the commands, and then all the options that the program takes with no command. */
void print_full_help(void);
/* Prints one command's usage, an example and its options. `game` is as for list_options. */
void print_command_help(const Subcommand *command, const Game *game);

#endif
