/* Asks for a line of text. */
#ifndef UI_KIT_ASK_H
#define UI_KIT_ASK_H

#include "ui/kit/app.h"

/* `answer` may hold one to start from. False if the player backs out. */
bool ask_run(App *app, const char *title, const char *question, bool is_secret, Text *answer);

#endif
