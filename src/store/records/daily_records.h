/* The part of the records that is about daily games: the player's try (see DailyTry) on each date,
 * and the streak.
 *
 * A daily game is named by its date in UTC, or in an arcade's time zone. The streak is made of the
 * days on which the player played, in their own time zone. Both are kept as sets of dates, so a
 * date that came from a wrong clock does not block any other date. */
#ifndef PROSPECTOR_STORE_DAILY_RECORDS_H
#define PROSPECTOR_STORE_DAILY_RECORDS_H

#include "store/records/all_records.h"

/* Returns the player's try at that date's game, or NULL if they have not begun one. */
const DailyTry *records_daily_try(const Records *records, const char *date);
/* Makes this game the try for its date, unless that date already has one. */
void records_begin_daily_try(Records *records, const ReplayRef *source);
/* Notes the result of a game, if it is the try for its date. */
void records_finish_daily_try(Records *records, const PlayedGame *played, uint64_t streak);

/* Adds one of the player's own calendar days to those on which they played. */
void records_add_day(Records *records, const char *date);
/* Returns the streak in this one game. A streak lasts until a whole day has been missed. */
uint64_t records_streak(const Records *records, const char *today);

/* For these two, playing any of the games keeps the streak. */
uint64_t all_records_streak(const AllRecords *all, const char *today);
uint64_t all_records_longest_streak(const AllRecords *all);

/* These give a daily game's result as a line to paste into a chat. */
Phrase daily_try_line(const Game *game, const DailyTry *try);
Phrase played_daily_line(const Records *records, const PlayedGame *played);

#endif
