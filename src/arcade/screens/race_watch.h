/* Shows a race to a spectator, from the view of one runner at a time. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RACE_WATCH_H
#define PROSPECTOR_ARCADE_SCREENS_RACE_WATCH_H
#include "arcade/db/race.h"
#include "ui/app.h"

/* The screen closes when the race is over. The race must outlast it. */
void race_watch_open(App *app, Race *race);

#endif
