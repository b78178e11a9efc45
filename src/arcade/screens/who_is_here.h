/* The list of the other visitors. A game under way can be watched, but never taken over. */
#ifndef PROSPECTOR_ARCADE_SCREENS_WHO_IS_HERE_H
#define PROSPECTOR_ARCADE_SCREENS_WHO_IS_HERE_H
#include "ui/app.h"

void who_is_here_open(App *app);

#endif
