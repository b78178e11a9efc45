/* The viewer's table of commands. */
#ifndef PROSPECTOR_UI_SCREENS_WATCH_VIEWER_COMMANDS_H
#define PROSPECTOR_UI_SCREENS_WATCH_VIEWER_COMMANDS_H

#include "ui/screens/watch/viewer_state.h"

extern const Command viewer_commands[];

/* Takes a key that has no row in the table: a digit, or a second key for a command. */
void viewer_take_other_key(Viewer *viewer, int code);

#endif
