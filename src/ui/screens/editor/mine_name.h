/* Asks for a mine's name. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_MINE_NAME_H
#define PROSPECTOR_UI_SCREENS_EDITOR_MINE_NAME_H

#include "ui/screen.h"

enum { LONGEST_MINE_NAME = 24 };

/* `accept` is as in a Prompt, and should call mine_name_check. */
void mine_name_ask(Screen *owner, const char *title, const char *offer,
                   bool (*accept)(Screen *owner, const char *name, Problem *problem));
bool mine_name_check(const char *name, Problem *problem);

#endif
