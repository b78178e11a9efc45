/* Finds the game that the owner means, and marks its record as removed. */
#include "arcade/admin/remove_scores.h"

#include "arcade/db/boards.h"
#include "arcade/db/logs.h"
#include "base/words.h"

#include <inttypes.h>
#include <string.h>

bool remove_score_by_id(const Arcade *arcade, const char *id, Problem *problem)
{
    database_begin(arcade->database);
    if (!game_record_remove(arcade, id)) {
        problem_set(problem, "no score has the id '%.60s'; give a game's id, or GAME RANK [DATE]",
                    id);
        return database_cancel(arcade->database, problem);
    }
    if (!database_commit(arcade->database, problem))
        return false;
    arcade_log(arcade, "removed the score of %s", id);
    return true;
}

bool remove_score_by_rank(const Arcade *arcade, char *table, const char *rank_text,
                          const char *date, Problem *problem)
{
    char *variant = strchr(table, '-'), day[DATE_SIZE] = "";
    if (variant)
        *variant++ = '\0';
    const Game *game = game_find(table, problem);
    if (game && variant && (!game->variant.name || strcmp(variant, game->variant.name) != 0))
        return problem_set(problem, "%s has no table '%.40s'", game->name, variant);
    uint64_t rank;
    if (!game || !parse_in_range(rank_text, 1, INT32_MAX, "the rank", &rank, problem))
        return false;
    if (date && !take_date(day, date))
        return problem_set(problem, "the date must be YYYY-MM-DD, not '%.40s'", date);
    Board board = date ? board_of_day(arcade, game, day) : board_of_all_time(arcade, game, variant);
    bool removed = rank <= board.count
                       ? remove_score_by_id(arcade, board.rows[rank - 1].game_id, problem)
                       : problem_set(problem, "the table has no score number %" PRIu64, rank);
    board_free(&board);
    return removed;
}
