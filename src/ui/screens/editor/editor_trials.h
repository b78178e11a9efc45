/* Tries the editor's mine out. Each function can stand in a table of commands. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_TRIALS_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_TRIALS_H

#include "ui/screen.h"

void editor_play(Screen *editor);
void editor_ask_bot(Screen *editor);
void editor_watch_bot(Screen *editor);

#endif
