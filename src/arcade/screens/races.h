/* The list of the arcade's races: those to join or watch, and those that are over. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RACES_H
#define PROSPECTOR_ARCADE_SCREENS_RACES_H
#include "ui/app.h"

void races_open(App *app);

#endif
