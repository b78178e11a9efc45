/* One day's contest at one game: its secret seed, and each account's try. */
#ifndef PROSPECTOR_ARCADE_DB_DAYS_H
#define PROSPECTOR_ARCADE_DB_DAYS_H
#include "arcade/db/game_records.h"

typedef struct {
    const Game *game;
    char date[DATE_SIZE];
} Day;

typedef enum {
    SEED_NOT_DRAWN, /* nobody has begun a try */
    SEED_KNOWN,
    SEED_LOST /* with a damaged file; no other may be drawn */
} SeedState;

typedef struct {
    char game_id[RECORDING_ID_SIZE];
    uint64_t seed; /* the day's, unless release 2.0 drew its own after the upgrade */
    bool is_over;  /* its game has been recorded */
} Try;

Day day_of(const Game *game, const char *date);
SeedState day_seed(const Arcade *arcade, const Day *day, uint64_t *seed);
/* Returns whether the account has begun its try. If not, `try` is zeroed. */
bool day_find_try(const Arcade *arcade, const Day *day, AccountNumber account, Try *try);
/* Whether this game is the one that its player began as the try for its date. */
bool game_is_the_days_try(const Arcade *arcade, const GameRecord *record);
/* Finds a try whose day has closed, and which has not been closed itself. */
bool day_find_overdue_try(const Arcade *arcade, Day *day, AccountNumber *account);

/* Call these in a transaction. */
void day_set_seed(const Arcade *arcade, const Day *day, uint64_t seed);
void day_set_try(const Arcade *arcade, const Day *day, AccountNumber account, const Try *try);
void days_close_finished_tries(const Arcade *arcade);
void day_close_try(const Arcade *arcade, const Day *day, AccountNumber account);

#endif
