/* The commands that mean the same on every screen. */
#ifndef PROSPECTOR_UI_STANDARD_COMMANDS_H
#define PROSPECTOR_UI_STANDARD_COMMANDS_H

#include "ui/screen.h"

/* Ends with a zeroed row. */
extern const Command standard_commands[];

#endif
