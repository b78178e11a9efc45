/* Sets up a new game from the player's preferences. Each function that has a `new_run` fills it
 * with a run at frame 0, or returns false with the reason. */
#ifndef PROSPECTOR_PLAY_GAME_SETUP_H
#define PROSPECTOR_PLAY_GAME_SETUP_H

#include "prefs/preferences.h"
#include "replay/single_stage.h"

/* Gives the settings of that date's daily game. */
void settings_for_day(Settings *settings, const Game *game, const char *date);
/* Sets up a game with the preferred settings, and a random seed unless the preferences give one. */
bool set_up_game(const Preferences *preferences, const Game *game, Run *new_run, Problem *problem);
/* Sets up a game with these settings. Only the players and the aids come from the preferences. */
bool set_up_with_settings(const Preferences *preferences, const Settings *settings, Run *new_run,
                          Problem *problem);

/* Sets up a game with the settings `earlier` and a new seed. If `earlier` names no game, it uses
 * the preferred settings. */
bool set_up_another(const Preferences *preferences, const Game *game, const Settings *earlier,
                    Run *new_run, Problem *problem);
/* Sets up the game of `run` again, against the same opponents. A stage that was played by itself
 * stays the lesson or puzzle that it was. */
bool set_up_again(const Preferences *preferences, const Run *run, Run *new_run, Problem *problem);

#endif
