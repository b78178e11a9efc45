/* Two screens that are made from another screen's table of commands. Each function can stand in
 * such a table. */
#ifndef PROSPECTOR_UI_DIALOGS_HELP_H
#define PROSPECTOR_UI_DIALOGS_HELP_H

#include "ui/screen.h"

/* Shows what the screen is for, and what each of its keys does. */
void help_open(Screen *screen);

/* Offers the screen's own commands as a list, so that the arrows and Enter can reach them all. */
void command_menu_open(Screen *screen);

#endif
