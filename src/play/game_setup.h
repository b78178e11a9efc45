/* From preferences to a run that is ready to be played. */
#ifndef PROSPECTOR_PLAY_GAME_SETUP_H
#define PROSPECTOR_PLAY_GAME_SETUP_H

#include "prefs/preferences.h"
#include "replay/single_stage.h"

void settings_for_day(Settings *settings, const Game *game, const char *date);
/* Today's game if `daily`; otherwise as preferred, with a random seed unless one is. */
bool plan_game(const Preferences *preferences, const Game *game, bool daily, Run *plan,
               Problem *problem);
/* The same, with the settings in hand. */
bool plan_with_settings(const Preferences *preferences, const Settings *settings, Run *plan,
                        Problem *problem);

/* A game like another, with a new seed. If `like` has no game, it is as preferred. */
bool plan_another(const Preferences *preferences, const Game *game, const Settings *like, Run *plan,
                  Problem *problem);

#endif
