/* Putting a name to a high score. */
#ifndef PROSPECTOR_UI_SCREENS_NAME_ENTRY_H
#define PROSPECTOR_UI_SCREENS_NAME_ENTRY_H

#include "ui/app.h"

/* The score is in the table already, so leaving early loses only the name. */
void name_entry_run(App *app, Session *session);

#endif
