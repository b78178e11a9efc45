/* The commands that mean the same on every screen. */
#ifndef PROSPECTOR_UI_STANDARD_COMMANDS_H
#define PROSPECTOR_UI_STANDARD_COMMANDS_H

#include "ui/screen.h"

/* Ends with a zeroed row. */
extern const Command standard_commands[];
/* The commands of a screen that has none below it to go back to. Its last row must be Quit. */
extern const Command first_screen_commands[];

/* The handler for a row that closes its screen. */
void choose_back(Screen *screen, int id);

#endif
