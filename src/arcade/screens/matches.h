/* The list of the arcade's matches: those to start, to join or watch, and those that are over. */
#ifndef PROSPECTOR_ARCADE_SCREENS_MATCHES_H
#define PROSPECTOR_ARCADE_SCREENS_MATCHES_H
#include "ui/app.h"

void matches_open(App *app);

#endif
