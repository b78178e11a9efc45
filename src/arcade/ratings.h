/* Elo ratings, from the matches between accounts. */
#ifndef ARCADE_RATINGS_H
#define ARCADE_RATINGS_H
#include "arcade/accounts.h"

enum { FIRST_RATING = 1500 };

typedef struct {
    char account[ACCOUNT_ID_SIZE];
    uint64_t rating, matches, wins;
} Rating;

typedef struct {
    Rating *all; /* for free() */
    size_t count;
} Ratings;

/* Each beats those before it. */
typedef enum { SHOWING_LEFT, SHOWING_LOST, SHOWING_WON } Showing;

typedef struct {
    char account[ACCOUNT_ID_SIZE];
    Showing showing;
    uint64_t rating; /* filled in: as it is after the match */
} Contender;

/* The ratings are usable whatever happens. All of these come with a warning if false. */
bool ratings_load(const Arcade *arcade, const Game *game, Ratings *ratings, Problem *warning);
/* Rates a match as a duel between each pair that showed differently. */
bool ratings_enter(const Arcade *arcade, const Game *game, Contender *contenders, int count,
                   Problem *warning);
bool ratings_forget(const Arcade *arcade, const Game *game, const char *account, Problem *warning);

#endif
