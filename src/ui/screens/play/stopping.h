/* The two ways in which play stops: a pause, and the end of a stage or a game. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_STOPPING_H
#define PROSPECTOR_UI_SCREENS_PLAY_STOPPING_H

#include "ui/screens/play/play_state.h"

/* Halts at the frame that was on the screen at `seen_at`, for a screen that is about to cover the
 * game. A ready card that was counting down waits for a key afterwards. */
void play_halt(Play *play, Nanos seen_at);
/* Halts, and opens the pause menu. `reason` is a constant sentence if the game has paused itself,
 * and otherwise NULL. */
void play_pause(Play *play, Nanos seen_at, const char *reason);
/* Returns whether the disk quota lets the saved game grow. If not, it tells the player why. */
bool play_check_disk_quota(Play *play);

/* Call this when the session has halted at the end of a stage or of the game. It stores what was
 * won, and opens the end card. */
void play_end_stage(Play *play, bool player_expects_card);
/* Gives up the game or the single stage, and starts the same one again. */
void play_restart(Play *play);

#endif
