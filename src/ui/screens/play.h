/* Playing a game at the keyboard. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_H
#define PROSPECTOR_UI_SCREENS_PLAY_H

#include "play/ghost_choice.h"
#include "ui/app.h"

typedef enum { START_READY, START_PAUSED } Start;

/* Plays until the game ends or the player leaves it, and closes the session. A high score is named.
 */
Result play_run(App *app, Session *session, Start start);

/* The same, racing ghosts in a game that has stages. */
Result play_against(App *app, Session *session, Start start, const GhostChoice *rivals);

#endif
