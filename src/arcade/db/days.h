/* One day's contest at one game: its secret seed, and each account's try. */
#ifndef PROSPECTOR_ARCADE_DB_DAYS_H
#define PROSPECTOR_ARCADE_DB_DAYS_H
#include "arcade/db/accounts.h"
#include "store/recordings.h"
#include "store/versioned_file.h"

typedef struct {
    char account[ACCOUNT_ID_SIZE], replay[RECORDING_ID_SIZE];
    bool is_over;
    uint64_t score, seconds, pauses;
} Try;

typedef struct {
    const Game *game;
    char date[DATE_SIZE];
    bool has_seed; /* it is drawn when the first try begins */
    uint64_t seed;
    Try *tries;
    size_t count;
} Day;

/* `day` is usable and must be freed even on failure. Sets `warning` if it returns false. */
bool day_load(const Arcade *arcade, const Game *game, const char *date, Day *day, Problem *warning);
void day_free(Day *day);
/* Reads the day under its lock, and stores it if `change` returns true. Sets `warning` if it
 * returns false. */
bool day_change(const Arcade *arcade, const Game *game, const char *date,
                bool (*change)(Day *day, void *context), void *context, Problem *warning);
/* The days that have had a contest, each once, the earliest first. */
Listing days_held(const Arcade *arcade, const Game *game);

/* Returns the account's try, or NULL if it has not begun one. */
Try *day_try(const Day *day, const char *account);
Try *day_add_try(Day *day, const char *account);

/* A day stays open for an hour into the next, so that a late try can be finished. */
bool day_is_open(const char *date);

#endif
