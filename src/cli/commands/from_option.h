/* Reads the replay from which `auto --from` carries on. */
#ifndef PROSPECTOR_CLI_COMMANDS_FROM_OPTION_H
#define PROSPECTOR_CLI_COMMANDS_FROM_OPTION_H

#include "cli/arguments.h"
#include "replay/control_history.h"

/* Fills `new_run` with the replay's game at frame 0, and `opening` with its controls. The caller
 * must free both, even on failure. */
bool option_from(const Arguments *arguments, const Game *game, const Preferences *preferences,
                 Run *new_run, ControlHistory *opening, Problem *problem);

#endif
