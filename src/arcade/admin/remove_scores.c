/* Removes scores. Each step is safe to repeat, so a command that fails part way can be run again.
 */
#include "arcade/admin/remove_scores.h"

#include "arcade/db/days.h"
#include "arcade/db/logs.h"
#include "arcade/db/ratings.h"
#include "base/words.h"
#include "store/scores.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *id; /* of an account, or of a replay */
    bool found;
} Removal;

static bool remove_from_day(Day *day, void *context)
{
    Removal *removal = context;
    for (size_t i = 0; i < day->count; i++) {
        Try *try = &day->tries[i];
        if (try->score > 0 &&
            (strcmp(try->account, removal->id) == 0 || strcmp(try->replay, removal->id) == 0)) {
            try->score = 0;
            return removal->found = true;
        }
    }
    return false;
}

static bool remove_from_days(const Arcade *arcade, const Game *game, Removal *removal,
                             Problem *problem)
{
    Listing dates = days_held(arcade, game);
    bool done = true;
    for (size_t at = 0; done && at < dates.count; at++)
        done = day_change(arcade, game, dates.names[at], remove_from_day, removal, problem);
    listing_free(&dates);
    return done;
}

static bool remove_from_tables(const Game *game, Removal *removal, Problem *problem)
{
    size_t count;
    ScoreTable *tables = score_tables_of(scores_folder().text, game, &count);
    bool done = true;
    for (ScoreTable *table = tables; done && table < tables + count; table++) {
        score_table_load(scores_folder().text, table, problem);
        int rank = score_table_rank_of_replay(table, removal->id);
        removal->found |= rank >= 0;
        done = rank < 0 || score_table_remove(scores_folder().text, table, rank, problem);
    }
    free(tables);
    return done;
}

bool remove_score_by_id(const Arcade *arcade, const char *id, Problem *problem)
{
    Removal removal = {id, false};
    /* A table's initial scores have an empty id, and an account's id must not match as a game's. */
    bool may_be_a_game = is_plain_name(id) && !account_read(arcade, id, &(Account){0});
    for (int i = 0; may_be_a_game && games[i]; i++)
        if (!remove_from_days(arcade, games[i], &removal, problem) ||
            !remove_from_tables(games[i], &removal, problem))
            return false;
    if (!removal.found)
        return problem_set(
            problem, "no score has the id '%.60s'; give a game's id, or GAME RANK [DATE]", id);
    arcade_log(arcade, "removed the score of %s", id);
    return true;
}

bool remove_score_by_rank(const Arcade *arcade, char *score_table_name, const char *rank_text,
                          const char *date, Problem *problem)
{
    char *variant = strchr(score_table_name, '-'), day[DATE_SIZE] = "";
    if (variant)
        *variant++ = '\0';
    const Game *game = game_find(score_table_name, problem);
    if (game && variant && (!game->variant.name || strcmp(variant, game->variant.name) != 0))
        return problem_set(problem, "%s has no table '%.40s'", game->name, variant);
    uint64_t rank;
    if (!game || !parse_in_range(rank_text, 1, HIGH_SCORES, "the rank", &rank, problem))
        return false;
    if (date && !take_date(day, date))
        return problem_set(problem, "the date must be YYYY-MM-DD, not '%.40s'", date);
    ScoreTable table;
    score_table_init(&table, game, variant, day);
    score_table_load(scores_folder().text, &table, problem);
    Score removed = table.scores[rank - 1];
    if ((*day && (int)rank <= table.count &&
         !day_change(arcade, game, day, remove_from_day, &(Removal){removed.replay, false},
                     problem)) ||
        !score_table_remove(scores_folder().text, &table, (int)rank - 1, problem))
        return false;
    arcade_log(arcade, "removed score %d of %s %s", (int)rank, game->name, day);
    return true;
}

bool rename_in_tables(const char *name, const char *new_name, Problem *problem)
{
    bool done = true;
    for (int i = 0; games[i] && *name; i++) {
        size_t count;
        ScoreTable *tables = score_tables_of(scores_folder().text, games[i], &count);
        for (size_t at = 0; done && at < count; at++)
            done = score_table_rename(scores_folder().text, &tables[at], name, new_name, problem);
        free(tables);
    }
    return done;
}

bool remove_all_scores(const Arcade *arcade, const Account *account, Problem *problem)
{
    bool done = rename_in_tables(account->name, NULL, problem);
    for (int i = 0; done && games[i]; i++)
        done = remove_from_days(arcade, games[i], &(Removal){account->id, false}, problem) &&
               (games[i]->ranking != RANKED_BY_WINNER ||
                ratings_forget(arcade, games[i], account->id, problem));
    if (done)
        arcade_log(arcade, "removed all scores of %s %s", account->id,
                   *account->name ? account->name : "-");
    return done;
}
