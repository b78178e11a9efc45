/* The daily game of a date: a new one, or the try that counts if that was left unfinished. */
#ifndef PROSPECTOR_PLAY_DAILY_GAME_H
#define PROSPECTOR_PLAY_DAILY_GAME_H

#include "prefs/preferences.h"
#include "replay/run.h"
#include "store/records/records.h"
#include "store/saves/saved_games.h"

/* Sets up the game of a date, as the functions of game_setup.h do. Any date but today's is
 * practice. So is a second try, but session_start sees to that. */
bool set_up_daily_game(const Preferences *preferences, const Game *game, const char *date,
                       Run *new_run, Problem *problem);

/* Returns the try that counts for that date if it is unfinished, or NULL. Its state is GAME_LIVE if
 * another window is playing it. */
const SavedGame *unfinished_daily_try(const Records *records, const SavedGames *saved,
                                      const char *date);

#endif
