/* How the player stands with the daily games, in words for the screens. */
#ifndef PROSPECTOR_UI_SCREENS_DAILY_DAILY_STATUS_H
#define PROSPECTOR_UI_SCREENS_DAILY_DAILY_STATUS_H

#include "store/records/daily_records.h"
#include "ui/app.h"

typedef struct {
    AllRecords records;
    SavedGames saved;
    char today[DATE_SIZE]; /* the date of the newest games */
    int64_t next_games_at; /* in seconds since 1970 */
    uint64_t streak, longest_streak;
} DailyStatus;

/* Reads the disk. `status` must be zeroed, or filled by an earlier call. */
void daily_status_read(DailyStatus *status, App *app);
void daily_status_free(DailyStatus *status);

typedef struct {
    Phrase state;     /* up to 13 characters, such as "Not played" or "770 points" */
    const char *help; /* says whether playing it now would count */
    Colour ink;       /* or 0 for the usual one */
} DailyWords;

/* `game` is an index into `games`. */
DailyWords daily_words(const DailyStatus *status, int game, const char *date);
Phrase streak_in_words(const DailyStatus *status);
/* When the next games come, by the player's own clock, and how long that is from now. */
Phrase next_games_in_words(const DailyStatus *status);

#endif
