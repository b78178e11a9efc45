/* The words of the end card: how the stage and the game went, against the player's bests. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_RESULTS_H
#define PROSPECTOR_UI_SCREENS_PLAY_RESULTS_H

#include "ui/screens/play/play_state.h"
#include "ui/widgets/card.h"

/* The stage that the card is about. It is NULL if the game has no stages, or was given up between
 * two of them. */
const Attempt *results_stage(const Play *play);

void results_describe(Play *play, Card *card);

#endif
