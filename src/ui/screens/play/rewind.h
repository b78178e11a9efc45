/* Lets the player choose a moment before a death, and play on from there. The new try is a stage by
 * itself, and its replay says that it was rewound. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_REWIND_H
#define PROSPECTOR_UI_SCREENS_PLAY_REWIND_H

#include "ui/screens/play/play_state.h"

/* Whether this try was lost, and no game that is ranked against other people's is under way. */
bool rewind_is_offered(const Play *play, const Attempt *attempt);

/* The end card must be on top. It is closed if the player plays on. */
void rewind_open(Play *play, const Attempt *attempt);

#endif
