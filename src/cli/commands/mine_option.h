/* Reads the option that names the file of a drawn mine. */
#ifndef PROSPECTOR_CLI_COMMANDS_MINE_OPTION_H
#define PROSPECTOR_CLI_COMMANDS_MINE_OPTION_H

#include "cli/arguments.h"

/* Reads the settings of the --mine file, and applies the command line's settings to them. */
bool option_mine(const Arguments *arguments, const Game *game, Settings *settings,
                 Problem *problem);

#endif
