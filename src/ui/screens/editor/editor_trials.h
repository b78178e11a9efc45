/* Tries the editor's mine out. Each function can stand in its table of commands. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_TRIALS_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_TRIALS_H

#include "ui/screen.h"

void editor_play(Screen *screen);
void editor_ask_bot(Screen *screen);
void editor_watch_bot(Screen *screen);

#endif
