/* The option --ghost of `watch` and `export`, which names a second replay to compare with. */
#ifndef PROSPECTOR_CLI_COMMANDS_GHOST_OPTION_H
#define PROSPECTOR_CLI_COMMANDS_GHOST_OPTION_H

#include "cli/arguments.h"
#include "play/ghost_choice.h"

#define GHOST_OPTION                                                                               \
    {                                                                                              \
        "ghost", "FILE", "show another replay of the same mines as a ghost"                        \
    }

/* Fills a zeroed GhostChoice, which must be freed even on failure. It stays empty if the option was
 * not given. */
bool ghost_option_read(const Arguments *arguments, GhostChoice *ghost, Problem *problem);

#endif
