/* The editor's commands that test its mine by having the player or the bot play it. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_PLAYTEST_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_PLAYTEST_H

#include "ui/screen.h"

void editor_play(Screen *screen);
void editor_ask_bot(Screen *screen);
void editor_watch_bot(Screen *screen);

#endif
