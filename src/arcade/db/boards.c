/* Works out the boards. The time that each takes is in proportion to the rows that it covers. */
#include "arcade/db/boards.h"

#include "arcade/db/ratings.h"
#include "arcade/db/schema.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "base/wording.h"
#include "games/game_info.h"

#include <stdlib.h>
#include <string.h>

/* The columns that add_games reads. */
#define ROW_COLUMNS "account, coalesce(a.name, g.name), g.id, kind = 'starting', tie_break, "
#define NAMED_GAMES                                                                                \
    " FROM games g LEFT JOIN accounts a ON a.number = account"                                     \
    " WHERE removed = 0 AND score > 0 AND (account = 0 OR a.name IS NOT NULL) "

enum { EARLIER_DAYS = 7 };
/* Indexes into BoardRow.values: for standings and ratings, and then for a day's table. */
enum { POINTS, GAMES_PLAYED, WINS };
enum { SCORE, SECONDS, PAUSES };

const char *const *board_columns(const Board *board)
{
    static const char *const columns[][BOARD_COLUMNS + 1] = {
        [BOARD_TABLE] = {"score"},
        [BOARD_DAY] = {[SCORE] = "score", [SECONDS] = "seconds", [PAUSES] = "pauses"},
        [BOARD_WEEK] = {[POINTS] = "points", [GAMES_PLAYED] = "tries", [WINS] = "wins"},
        [BOARD_SEASON] = {[POINTS] = "points", [GAMES_PLAYED] = "tries", [WINS] = "wins"},
        [BOARD_RATINGS] = {[POINTS] = "rating", [GAMES_PLAYED] = "matches", [WINS] = "wins"}};
    return columns[board->kind];
}

bool board_breaks_ties(const Board *board)
{
    if (board->kind != BOARD_DAY || !game_breaks_ties(board->game))
        return false;
    for (size_t i = 0; i < board->count; i++)
        if (board->rows[i].tie_break != 0)
            return true;
    return board->count == 0;
}

Phrase board_title(const Board *board)
{
    const char *first = board->period.first;
    if (board->kind == BOARD_WEEK)
        return board->is_current ? phrase_of("This week") : phrase_of("The week of %s", first);
    if (board->kind == BOARD_SEASON)
        return board->is_final ? phrase_of("The season of %s", first) : phrase_of("The season");
    const char *name = board->game->name;
    Phrase title;
    if (board->kind == BOARD_RATINGS)
        title = phrase_of("%s, ratings", name);
    else if (*first)
        title = phrase_of("%s, %s", name, board->is_current ? "today" : first);
    else if (board->of_variant)
        title = phrase_of("%s %s, all time", name, board->game->variant.name);
    else
        title = phrase_of("%s, all time", name);
    return capitalised(title.text);
}

static void set_period(Board *board, const Arcade *arcade, Period period)
{
    char today[DATE_SIZE];
    arcade_today(arcade, today);
    board->period = period;
    board->is_current =
        strcmp(period.first, today) <= 0 && (!*period.last || strcmp(today, period.last) <= 0);
    board->is_final = period_is_over(arcade, &period);
}

/* Rows must be added from best to worst. */
static void add_row(Board *board, BoardRow row)
{
    const BoardRow *above = board->count > 0 ? &board->rows[board->count - 1] : NULL;
    bool is_level = above && above->values[0] == row.values[0] && above->tie_break == row.tie_break;
    row.rank = is_level ? above->rank : (int)board->count + 1;
    board->rows = grow_array(board->rows, board->count, sizeof row);
    board->rows[board->count++] = row;
}

/* Adds the query's rows, and closes it. The built-in scores that a new table starts with are added
 * only while it has fewer than HIGH_SCORES rows. */
static void add_games(Board *board, Query *query)
{
    enum { FIRST_VALUE = 5 };
    while (query_next(query)) {
        BoardRow row = {.account = query_number(query, 0),
                        .is_starting_score = query_number(query, 3),
                        .tie_break = query_number(query, 4)};
        copy_string(row.name, sizeof row.name, query_text(query, 1));
        copy_string(row.game_id, sizeof row.game_id, query_text(query, 2));
        for (int i = 0; board_columns(board)[i]; i++)
            row.values[i] = query_number(query, FIRST_VALUE + i);
        if (!row.is_starting_score || board->count < HIGH_SCORES)
            add_row(board, row);
    }
    query_close(query);
}

Board board_of_all_time(const Arcade *arcade, const Game *game, bool of_variant)
{
    Board board = {BOARD_TABLE, game, .of_variant = of_variant && game->variant.name};
    /* With max(), SQLite takes the other columns from the first row that has the best score. */
    add_games(&board, query_open(arcade->database,
                                 "SELECT " ROW_COLUMNS "score" NAMED_GAMES "AND g.rowid IN ("
                                 " SELECT best FROM (SELECT rowid AS best, max(score) FROM games"
                                 "  WHERE" USING_PARTIAL_INDEX "kind = 'ranked' AND game = ?1"
                                 "  AND variant = ?2 AND removed = 0 GROUP BY account, name)"
                                 " UNION ALL SELECT rowid FROM games WHERE" USING_PARTIAL_INDEX
                                 "kind = 'starting' AND game = ?1 AND variant = ?2)"
                                 " ORDER BY score DESC, ended DESC, g.id DESC",
                                 VALUES(TEXT(game->name), NUMBER(board.of_variant))));
    return board;
}

static void add_old_daily_table(Board *board, const Arcade *arcade, bool of_variant)
{
    Board table = *board;
    table.kind = BOARD_TABLE;
    table.of_variant = of_variant;
    add_games(&table, query_open(arcade->database,
                                 "SELECT " ROW_COLUMNS "max(score) AS best" NAMED_GAMES
                                 "AND" USING_PARTIAL_INDEX "kind = 'old-daily' AND game = ?1"
                                 " AND variant = ?2 AND date = ?3 GROUP BY account, g.name"
                                 " ORDER BY best DESC, g.id DESC",
                                 VALUES(TEXT(board->game->name), NUMBER(of_variant),
                                        TEXT(board->period.first))));
    if (table.count > 0)
        *board = table;
}

Board board_of_day(const Arcade *arcade, const Game *game, const char *date)
{
    Board board = {BOARD_DAY, game, .of_variant = game->variant.name};
    set_period(&board, arcade, period_between(date, date));
    add_games(&board, query_open(arcade->database,
                                 "SELECT " ROW_COLUMNS "score, seconds, pauses" NAMED_GAMES
                                 "AND kind = 'daily' AND date = ?1 AND game = ?2"
                                 " ORDER BY score DESC, tie_break DESC, a.name",
                                 VALUES(TEXT(date), TEXT(game->name))));
    for (int variant = 1; variant >= 0 && board.count == 0; variant--)
        add_old_daily_table(&board, arcade, variant);
    return board;
}

static int best_first(const void *left, const void *right)
{
    const BoardRow *a = left, *b = right;
    int order = (a->values[0] < b->values[0]) - (a->values[0] > b->values[0]);
    return order ? order : strcmp(a->name, b->name);
}

/* Adds the members who have taken part. `rows` is indexed by account, and is freed. */
static void add_members(Board *board, const Arcade *arcade, BoardRow *rows, size_t limit)
{
    size_t count = 0;
    for (size_t number = 0; number < limit; number++) {
        Account account;
        if (rows[number].values[GAMES_PLAYED] == 0 ||
            !account_by_number(arcade, (AccountNumber)number, &account) || !*account.name)
            continue;
        rows[count] = rows[number];
        rows[count].account = account.number;
        copy_string(rows[count++].name, NAME_SIZE, account.name);
    }
    qsort(rows, count, sizeof *rows, best_first);
    for (size_t i = 0; i < count; i++)
        add_row(board, rows[i]);
    free(rows);
}

/* Adds the points of one day's contest to `totals`, which is indexed by account. */
static void award_points(const Arcade *arcade, const char *date, const char *game, BoardRow *totals,
                         size_t limit)
{
    static const int64_t points[] = {10, 7, 5, 4, 3, 2, 1};
    Query *query = query_open(arcade->database,
                              "SELECT account, score, tie_break FROM games WHERE kind = 'daily'"
                              " AND removed = 0 AND date = ?1 AND game = ?2 AND score > 0"
                              " ORDER BY score DESC, tie_break DESC",
                              VALUES(TEXT(date), TEXT(game)));
    int64_t score = 0, tie_break = 0;
    for (int row = 1, rank = 1; query_next(query); row++) {
        if (query_number(query, 1) != score || query_number(query, 2) != tie_break)
            rank = row;
        score = query_number(query, 1);
        tie_break = query_number(query, 2);
        size_t account = (size_t)query_number(query, 0);
        if (account >= limit)
            continue;
        totals[account].values[POINTS] += points[min_int(rank, COUNT_OF(points)) - 1];
        totals[account].values[GAMES_PLAYED]++;
        totals[account].values[WINS] += rank == 1;
    }
    query_close(query);
}

Board board_of_standings(const Arcade *arcade, BoardKind kind, const Period *period)
{
    Board board = {.kind = kind};
    set_period(&board, arcade, *period);
    size_t limit = accounts_limit(arcade);
    BoardRow *totals = allocate(limit * sizeof *totals);
    Query *days =
        query_open(arcade->database, "SELECT date, game FROM days WHERE date BETWEEN ?1 AND ?2",
                   VALUES(TEXT(period->first), TEXT(*period->last ? period->last : "9999-12-31")));
    while (query_next(days))
        award_points(arcade, query_text(days, 0), query_text(days, 1), totals, limit);
    query_close(days);
    add_members(&board, arcade, totals, limit);
    return board;
}

Board board_of_ratings(const Arcade *arcade, const Game *game)
{
    Board board = {BOARD_RATINGS, .game = game};
    Ratings ratings = ratings_work_out(arcade, game);
    BoardRow *rows = allocate(ratings.limit * sizeof *rows);
    for (size_t i = 0; i < ratings.limit; i++) {
        const Rating *rating = &ratings.of_account[i];
        rows[i] = (BoardRow){.values = {[POINTS] = rating->rating,
                                        [GAMES_PLAYED] = (int64_t)rating->matches,
                                        [WINS] = (int64_t)rating->wins}};
    }
    add_members(&board, arcade, rows, ratings.limit);
    free(ratings.of_account);
    return board;
}

void board_free(Board *board)
{
    free(board->rows);
    board->rows = NULL;
    board->count = 0;
}

static void add_board(Boards *boards, Board board)
{
    boards->all = grow_array(boards->all, boards->count, sizeof board);
    boards->all[boards->count++] = board;
}

Boards boards_of_now(const Arcade *arcade)
{
    Boards boards = {0};
    char today[DATE_SIZE], date[DATE_SIZE];
    arcade_today(arcade, today);
    Period week = week_of(today),
           season = period_between(arcade->season_first, arcade->season_last);
    for (int i = 0; games[i]; i++)
        add_board(&boards, board_of_day(arcade, games[i], today));
    add_board(&boards, board_of_standings(arcade, BOARD_WEEK, &week));
    add_board(&boards, board_of_standings(arcade, BOARD_SEASON, &season));
    for (int i = 0; games[i]; i++)
        if (games[i]->ranking == RANKED_BY_WINNER)
            add_board(&boards, board_of_ratings(arcade, games[i]));
        else
            for (int variant = !!games[i]->variant.name; variant >= 0; variant--)
                add_board(&boards, board_of_all_time(arcade, games[i], variant));
    for (int back = 1; back <= EARLIER_DAYS; back++) {
        date_after(date, today, -back);
        for (int i = 0; games[i]; i++) {
            Board board = board_of_day(arcade, games[i], date);
            if (board.count > 0)
                add_board(&boards, board);
        }
    }
    return boards;
}

void boards_free(Boards *boards)
{
    for (size_t i = 0; i < boards->count; i++)
        board_free(&boards->all[i]);
    free(boards->all);
    *boards = (Boards){0};
}
