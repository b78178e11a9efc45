/* Asks for a line of text. */
#ifndef PROSPECTOR_UI_WIDGETS_ASK_H
#define PROSPECTOR_UI_WIDGETS_ASK_H

#include "ui/app.h"

/* `answer` may hold one to start from. False if the player backs out. */
bool ask_run(App *app, const char *title, const char *question, bool is_secret, Text *answer);

#endif
