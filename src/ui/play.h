/* Playing a game at the keyboard. */
#ifndef PROSPECTOR_UI_PLAY_H
#define PROSPECTOR_UI_PLAY_H

#include "ui/session.h"

typedef enum { START_READY, START_PAUSED } Start;

/* Plays until the game ends or the player leaves it, and closes the session. A high score is named.
 * The result's game is always set; its score is 0 if the game is unfinished. */
Result play_run(App *app, Session *session, Start start);

#endif
