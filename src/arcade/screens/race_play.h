/* Plays in a race, or watches one. The race must have been started. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RACE_PLAY_H
#define PROSPECTOR_ARCADE_SCREENS_RACE_PLAY_H
#include "arcade/db/race.h"
#include "arcade/screens/lobby.h"

/* Plays the first stage of an ordinary game, and ends the game there. */
void race_play(Lobby *lobby, Race *race);
/* Shows the race until it is over or the viewer leaves. */
void race_watch(App *app, Race *race);

#endif
