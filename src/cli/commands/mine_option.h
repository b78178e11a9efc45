/* Reads the option that names the file of a drawn mine. */
#ifndef PROSPECTOR_CLI_COMMANDS_MINE_OPTION_H
#define PROSPECTOR_CLI_COMMANDS_MINE_OPTION_H

#include "cli/arguments.h"
#include "replay/meta.h"

/* Reads the settings of the --mine file, and applies the command line's settings to them.
 * `words` is optional, and receives the file's title, hint and time to beat. */
bool option_mine(const Arguments *arguments, const Game *game, Settings *settings, MetaStage *words,
                 Problem *problem);

#endif
