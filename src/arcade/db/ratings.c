/* Rates each match as a duel between each pair of players whose outcomes differ. */
#include "arcade/db/ratings.h"

#include "arcade/db/schema.h"
#include "base/memory.h"

#include <math.h>

enum { MOST_AT_STAKE = 32, TENFOLD_ODDS = 400 };

typedef struct {
    Rating *players[MAX_SEATS];
    SeatOutcome outcomes[MAX_SEATS];
    int count;
} RatedMatch;

/* The points at stake are spread over the opponents, so a big match counts no more than a duel. */
static int64_t points_won(const Rating *winner, const Rating *loser, int opponents)
{
    double lead = (double)(winner->rating - loser->rating) / TENFOLD_ODDS;
    double chance = 1 / (1 + pow(10, -lead));
    return lround(MOST_AT_STAKE * (1 - chance) / opponents);
}

/* Each duel moves whole points from one player to the other, so the changes add up to zero. */
static void rate(const RatedMatch *match)
{
    int64_t changes[MAX_SEATS] = {0};
    bool is_decided = false;
    for (int winner = 0; winner < match->count; winner++)
        for (int loser = 0; loser < match->count; loser++) {
            if (match->outcomes[winner] <= match->outcomes[loser])
                continue;
            int64_t points =
                points_won(match->players[winner], match->players[loser], match->count - 1);
            changes[winner] += points;
            changes[loser] -= points;
            is_decided = true;
        }
    for (int i = 0; is_decided && i < match->count; i++) {
        Rating *player = match->players[i];
        player->rating += changes[i];
        player->matches++;
        player->wins += match->outcomes[i] == OUTCOME_WON;
    }
}

static Rating *find(const Ratings *ratings, AccountNumber account)
{
    return account > 0 && (size_t)account < ratings->limit ? &ratings->of_account[account] : NULL;
}

static void read_first_ratings(const Arcade *arcade, const Game *game, Ratings *ratings)
{
    for (size_t i = 0; i < ratings->limit; i++)
        ratings->of_account[i].rating = FIRST_RATING;
    Query *query =
        query_open(arcade->database,
                   "SELECT account, rating, matches, wins FROM first_ratings WHERE game = ?1",
                   VALUES(TEXT(game->name)));
    while (query_next(query)) {
        Rating *rating = find(ratings, query_number(query, 0));
        if (rating)
            *rating = (Rating){query_number(query, 1), (uint64_t)query_number(query, 2),
                               (uint64_t)query_number(query, 3)};
    }
    query_close(query);
}

Ratings ratings_work_out(const Arcade *arcade, const Game *game)
{
    Ratings ratings = {.limit = accounts_limit(arcade)};
    ratings.of_account = allocate(ratings.limit * sizeof(Rating));
    read_first_ratings(arcade, game, &ratings);
    Query *query = query_open(
        arcade->database,
        "SELECT g.rowid, s.account, outcome FROM games g CROSS JOIN seats s ON game_id = g.id"
        " WHERE" USING_PARTIAL_INDEX "kind = 'match' AND game = ?1 AND g.rated AND NOT g.removed"
        " AND s.rated AND NOT s.removed ORDER BY ended, g.rowid",
        VALUES(TEXT(game->name)));
    RatedMatch match = {0};
    for (int64_t last_row = 0; query_next(query); last_row = query_number(query, 0)) {
        if (query_number(query, 0) != last_row) {
            rate(&match);
            match.count = 0;
        }
        Rating *player = find(&ratings, query_number(query, 1));
        if (player && match.count < MAX_SEATS) {
            match.players[match.count] = player;
            match.outcomes[match.count++] = (SeatOutcome)query_number(query, 2);
        }
    }
    rate(&match);
    query_close(query);
    return ratings;
}

Rating rating_of(const Ratings *ratings, AccountNumber account)
{
    const Rating *rating = find(ratings, account);
    return rating ? *rating : (Rating){.rating = FIRST_RATING};
}
