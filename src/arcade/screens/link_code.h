/* The card that gives a member the code with which another SSH key joins their account. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LINK_CODE_H
#define PROSPECTOR_ARCADE_SCREENS_LINK_CODE_H
#include "ui/app.h"

/* Makes a new code, and shows it. */
void link_code_open(App *app);

#endif
