/* Watching a stored replay, with the right to take it over. */
#ifndef PROSPECTOR_UI_SCREENS_WATCH_H
#define PROSPECTOR_UI_SCREENS_WATCH_H

#include "replay/reader.h"
#include "ui/app.h"

/* Reads what the feed's file has so far, and shows it unless that is refused or stopped. */
void watch_reader(App *app, ReplayReader *reader, bool live);
/* The same for a file of our own, with any problem shown on screen. */
void watch_file(App *app, const char *path);
/* The same, with no taking over: that would show what lies ahead in somebody's game. */
void watch_hands_off(App *app, const char *path);
/* Chooses a score of the game's main or today's table, and shows its replay. */
void watch_high_scores(App *app, const Game *game, bool of_variant);

#endif
