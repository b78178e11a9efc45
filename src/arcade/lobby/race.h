/* Running in a race, and watching one. Both begin once it has been started. */
#ifndef ARCADE_LOBBY_RACE_H
#define ARCADE_LOBBY_RACE_H
#include "arcade/heat.h"
#include "arcade/lobby/hall.h"

/* Plays the first stage of an ordinary game, and ends the game there. */
void race_run(Hall *hall, Heat *heat);
/* Until the race is over, or the viewer has had enough. */
void race_watch(App *app, Heat *heat);

#endif
