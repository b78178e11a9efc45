/* Elo ratings, from the matches between accounts. */
#ifndef PROSPECTOR_ARCADE_DB_RATINGS_H
#define PROSPECTOR_ARCADE_DB_RATINGS_H
#include "arcade/db/accounts.h"

enum { FIRST_RATING = 1500 };

typedef struct {
    char account[ACCOUNT_ID_SIZE];
    uint64_t rating, matches, wins;
} Rating;

typedef struct {
    Rating *all; /* the caller frees it */
    size_t count;
} Ratings;

/* Ordered from worst to best. */
typedef enum { OUTCOME_LEFT, OUTCOME_LOST, OUTCOME_WON } MatchOutcome;

typedef struct {
    char account[ACCOUNT_ID_SIZE];
    MatchOutcome outcome;
    uint64_t rating; /* output: the rating after the match */
} RatedPlayer;

/* `ratings` is usable even on failure. All these functions set `warning` if they return false. */
bool ratings_load(const Arcade *arcade, const Game *game, Ratings *ratings, Problem *warning);
/* Rates a match as a duel between each pair of players whose outcomes differ. */
bool ratings_enter(const Arcade *arcade, const Game *game, RatedPlayer *players, int count,
                   Problem *warning);
bool ratings_forget(const Arcade *arcade, const Game *game, const char *account, Problem *warning);

#endif
