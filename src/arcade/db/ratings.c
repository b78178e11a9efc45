/* Stores the ratings of each game in ratings/GAME.ratings. */
#include "arcade/db/ratings.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/versioned_file.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_AT_STAKE = 32, TENFOLD_ODDS = 400 };

static void clear(void *data, bool file_follows)
{
    Ratings *ratings = data;
    (void)file_follows;
    free(ratings->all);
    *ratings = (Ratings){0};
}

static Rating *rating_of(Ratings *ratings, const char *account)
{
    for (size_t i = 0; i < ratings->count; i++)
        if (strcmp(ratings->all[i].account, account) == 0)
            return &ratings->all[i];
    ratings->all = grow_array(ratings->all, ratings->count, sizeof(Rating));
    Rating *rating = &ratings->all[ratings->count++];
    *rating = (Rating){.rating = FIRST_RATING};
    copy_string(rating->account, sizeof rating->account, account);
    return rating;
}

static bool take_row(void *data, char *row)
{
    Rating *rating = rating_of(data, word_next(&row));
    return take_number_word(&row, &rating->rating) && rating->rating <= INT32_MAX &&
           take_number_word(&row, &rating->matches) && take_number_word(&row, &rating->wins);
}

static void write_rows(const void *data, Text *out)
{
    const Ratings *ratings = data;
    for (size_t i = 0; i < ratings->count; i++) {
        const Rating *row = &ratings->all[i];
        if (row->matches > 0)
            text_printf(out, "%s %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", row->account, row->rating,
                        row->matches, row->wins);
    }
}

static VersionedFile versioned_file_of(const Arcade *arcade, const Game *game, Path *folder,
                                       Ratings *ratings)
{
    static const VersionedFormat format = {.magic = "prospector-ratings",
                                           .what = "ratings",
                                           .version = 1,
                                           .size_limit = 8 * 1024 * 1024,
                                           .clear = clear,
                                           .take_row = take_row,
                                           .write_rows = write_rows};
    *ratings = (Ratings){0};
    *folder = path_of("%s/ratings", arcade->folder.text);
    return (VersionedFile){&format, folder->text,
                           path_of("%s/%s.ratings", folder->text, game->name), ratings, -1};
}

bool ratings_load(const Arcade *arcade, const Game *game, Ratings *ratings, Problem *warning)
{
    Path folder;
    VersionedFile file = versioned_file_of(arcade, game, &folder, ratings);
    return versioned_file_load(&file, warning);
}

/* The points at stake are spread over the opponents, so a big match counts no more than a duel. */
static int64_t gain_of(const RatedPlayer *one, const RatedPlayer *players, int count)
{
    double surprise = 0;
    for (const RatedPlayer *other = players; other < players + count; other++) {
        double lead = ((double)one->rating - (double)other->rating) / TENFOLD_ODDS;
        if (other->outcome != one->outcome)
            surprise += (one->outcome > other->outcome) - 1 / (1 + pow(10, -lead));
    }
    return lround(MOST_AT_STAKE * surprise / max_int(count - 1, 1));
}

static void rate(Ratings *ratings, RatedPlayer *players, int count)
{
    for (int i = 0; i < count; i++)
        players[i].rating = rating_of(ratings, players[i].account)->rating;
    for (int i = 0; i < count; i++) {
        Rating *rating = rating_of(ratings, players[i].account);
        rating->rating =
            (uint64_t)later((int64_t)rating->rating + gain_of(&players[i], players, count), 1);
        rating->matches++;
        rating->wins += players[i].outcome == OUTCOME_WON;
    }
    for (int i = 0; i < count; i++)
        players[i].rating = rating_of(ratings, players[i].account)->rating;
}

static bool change(const Arcade *arcade, const Game *game, RatedPlayer *players, int count,
                   const char *forgotten, Problem *warning)
{
    Path folder;
    Ratings ratings;
    VersionedFile file = versioned_file_of(arcade, game, &folder, &ratings);
    bool stored = versioned_file_lock(&file, warning);
    rate(&ratings, players, count);
    if (forgotten)
        rating_of(&ratings, forgotten)->matches = 0;
    stored = stored && versioned_file_write(&file, warning);
    versioned_file_unlock(&file);
    free(ratings.all);
    return stored;
}

bool ratings_enter(const Arcade *arcade, const Game *game, RatedPlayer *players, int count,
                   Problem *warning)
{
    return change(arcade, game, players, count, NULL, warning);
}

bool ratings_forget(const Arcade *arcade, const Game *game, const char *account, Problem *warning)
{
    return change(arcade, game, NULL, 0, account, warning);
}
