/* From preferences to a run that is ready to be played. */
#ifndef PROSPECTOR_PLAY_PLAN_H
#define PROSPECTOR_PLAY_PLAN_H

#include "play/preferences.h"
#include "replay/run.h"

/* Today's game if `daily`; otherwise as preferred, with a random seed unless one is. */
bool plan_game(const Preferences *preferences, const Game *game, bool daily, Run *plan,
               Problem *problem);
/* The same, with the settings in hand. */
bool plan_with_settings(const Preferences *preferences, const Settings *settings, Run *plan,
                        Problem *problem);

#endif
