/* The card on which one member challenges another to a race or a match. */
#ifndef PROSPECTOR_ARCADE_SCREENS_CHALLENGE_H
#define PROSPECTOR_ARCADE_SCREENS_CHALLENGE_H
#include "ui/app.h"

void challenge_open(App *app, const char *name);

#endif
