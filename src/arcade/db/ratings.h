/* Elo ratings. They are worked out from the rated matches, in the order in which those ended, so
 * removing a match or a player puts everyone else's rating right. */
#ifndef PROSPECTOR_ARCADE_DB_RATINGS_H
#define PROSPECTOR_ARCADE_DB_RATINGS_H
#include "arcade/db/seats.h"

enum { FIRST_RATING = 1500 };

typedef struct {
    int64_t rating;
    uint64_t matches, wins;
} Rating;

typedef struct {
    Rating *of_account; /* indexed by AccountNumber; the caller frees it */
    size_t limit;
} Ratings;

Ratings ratings_work_out(const Arcade *arcade, const Game *game);
/* Returns the first rating for an account that has had no match. */
Rating rating_of(const Ratings *ratings, AccountNumber account);

#endif
