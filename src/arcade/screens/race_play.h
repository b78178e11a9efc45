/* Plays one lane of a race, with the other runners as ghosts. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RACE_PLAY_H
#define PROSPECTOR_ARCADE_SCREENS_RACE_PLAY_H
#include "arcade/db/race.h"
#include "ui/app.h"

/* The race must outlast the screens that this opens. */
void race_play_open(App *app, Race *race);

#endif
