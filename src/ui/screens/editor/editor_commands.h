/* The editor's table of commands, its other keys and its toolbar. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_COMMANDS_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_COMMANDS_H

#include "ui/screens/editor/editor_state.h"

extern const Command editor_commands[];

/* Takes a key that no command has taken: a brush's digit or symbol, or a command's second key. */
void editor_take_other_key(Editor *editor, Key key);
/* Picks up the toolbar's brush, or presses its button. */
void editor_use_tool(Editor *editor, int tool);

#endif
