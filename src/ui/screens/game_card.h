/* The card after a game that has no stages: how it went, against the player's best, and what next.
 */
#ifndef PROSPECTOR_UI_SCREENS_GAME_CARD_H
#define PROSPECTOR_UI_SCREENS_GAME_CARD_H

#include "ui/app.h"

/* Takes a finished session. True if `plan` is now another game, which has begun. */
bool game_card_run(App *app, Session *session, Run *plan);

#endif
