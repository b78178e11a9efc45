/* The rows of the end card, and what each of them does. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_NEXT_STEPS_H
#define PROSPECTOR_UI_SCREENS_PLAY_NEXT_STEPS_H

#include "ui/screens/play/play_state.h"

/* Opens the end card for the stage or game that has just ended, once that has been stored. */
void next_steps_offer(Play *play);

/* Plays the finished session's game, or its single stage, again from the start. */
void next_steps_play_again(Play *play);

#endif
