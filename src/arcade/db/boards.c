/* Builds the boards. Standings are worked out from the days each time, so they are never stale. */
#include "arcade/db/boards.h"

#include "arcade/db/days.h"
#include "arcade/db/ratings.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "store/scores.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define A_MONDAY "2001-01-01"

enum { DAYS_A_WEEK = 7, EARLIER_DAYS = 7 };
enum { POINTS, TRIES, WINS };
enum { SCORE, SECONDS, PAUSES };

const char *const *board_columns(const Board *board)
{
    static const char *const columns[][BOARD_COLUMNS + 1] = {
        [BOARD_TABLE] = {"score"},
        [BOARD_DAY] = {[SCORE] = "score", [SECONDS] = "seconds", [PAUSES] = "pauses"},
        [BOARD_WEEK] = {[POINTS] = "points", [TRIES] = "tries", [WINS] = "wins"},
        [BOARD_SEASON] = {[POINTS] = "points", [TRIES] = "tries", [WINS] = "wins"},
        [BOARD_RATINGS] = {"rating", "matches", "wins"}};
    return columns[board->kind];
}

Label board_title(const Board *board)
{
    Label title;
    bool names_variant = board->of_variant && !*board->first;
    if (!board->game)
        copy_string(title.text, sizeof title.text,
                    board->kind == BOARD_WEEK ? "This week" : "The season");
    else
        snprintf(title.text, sizeof title.text, "%s%s%s, %s", board->game->name,
                 names_variant ? " " : "", names_variant ? board->game->variant.name : "",
                 board->kind == BOARD_RATINGS ? "ratings"
                 : board->is_today            ? "today"
                 : *board->first              ? board->first
                                              : "all time");
    *title.text = (char)toupper((unsigned char)*title.text);
    return title;
}

static BoardRow *add_row(Board *board, const char *name)
{
    board->rows = grow_array(board->rows, board->count, sizeof(BoardRow));
    BoardRow *row = memset(&board->rows[board->count++], 0, sizeof *row);
    copy_string(row->name, sizeof row->name, name);
    return row;
}

static int best_first(const void *left, const void *right)
{
    const BoardRow *a = left, *b = right;
    int order = (a->values[0] < b->values[0]) - (a->values[0] > b->values[0]);
    return order ? order : strcmp(a->name, b->name);
}

static void rank_rows(Board *board)
{
    if (board->count > 0)
        qsort(board->rows, board->count, sizeof(BoardRow), best_first);
    for (size_t i = 0; i < board->count; i++) {
        BoardRow *row = &board->rows[i];
        row->rank = i > 0 && row[-1].values[0] == row->values[0] ? row[-1].rank : (int)i + 1;
    }
}

static void add_board(Boards *boards, Board board)
{
    boards->all = grow_array(boards->all, boards->count, sizeof board);
    boards->all[boards->count++] = board;
}

static Board table_board(const GameIndex *game_index, const Game *game, bool of_variant,
                         const char *date, Problem *trouble)
{
    ScoreTable table;
    score_table_init(&table, game, of_variant, date);
    score_table_load(scores_folder().text, &table, trouble);
    score_table_hide_repeats(&table);
    Board board = {BOARD_TABLE, game, .of_variant = table.of_variant};
    copy_string(board.first, DATE_SIZE, date);
    for (int rank = 0; rank < table.count; rank++) {
        BoardRow *row = add_row(&board, table.scores[rank].name);
        row->rank = rank + 1;
        row->values[SCORE] = table.scores[rank].points;
        row->replay = game_index_find(game_index, table.scores[rank].replay);
    }
    return board;
}

static Board day_board(const GameIndex *game_index, const Game *game, const char *date,
                       Problem *trouble)
{
    Day day;
    Board board = {BOARD_DAY, game, .of_variant = game->variant.name};
    copy_string(board.first, DATE_SIZE, date);
    day_load(game_index->arcade, game, date, &day, trouble);
    for (size_t i = 0; i < day.count; i++) {
        const Try *try = &day.tries[i];
        const Account *account = accounts_by_id(&game_index->accounts, try->account);
        if (try->score == 0 || !account || !*account->name)
            continue;
        BoardRow *row = add_row(&board, account->name);
        row->values[SCORE] = try->score;
        row->values[SECONDS] = try->seconds;
        row->values[PAUSES] = try->pauses;
        row->replay = game_index_find(game_index, try->replay);
    }
    day_free(&day);
    rank_rows(&board);
    return board;
}

/* A day stored by a release without contests has only a score table, of either variant. */
static void add_day(Boards *boards, const GameIndex *game_index, const Game *game, const char *date,
                    bool is_today)
{
    Board board = day_board(game_index, game, date, &boards->trouble);
    for (int variant = 1; variant >= 0 && board.count == 0; variant--) {
        Board table = table_board(game_index, game, variant, date, &boards->trouble);
        board = table.count > 0 ? table : board;
    }
    board.is_today = is_today;
    if (is_today || board.count > 0)
        add_board(boards, board);
}

static void award_points(Board *standings, const Board *day)
{
    static const uint64_t points[] = {10, 7, 5, 4, 3, 2, 1};
    for (size_t i = 0; i < day->count; i++) {
        const BoardRow *try = &day->rows[i];
        size_t at = 0;
        while (at < standings->count && strcmp(standings->rows[at].name, try->name) != 0)
            at++;
        BoardRow *row =
            at < standings->count ? &standings->rows[at] : add_row(standings, try->name);
        row->values[POINTS] += points[min_int(try->rank, COUNT_OF(points)) - 1];
        row->values[TRIES]++;
        row->values[WINS] += try->rank == 1;
    }
}

static void add_standings(Boards *boards, const GameIndex *game_index, BoardKind kind,
                          const char *first, const char *last)
{
    Board standings = {.kind = kind};
    copy_string(standings.first, DATE_SIZE, first);
    copy_string(standings.last, DATE_SIZE, last);
    for (int i = 0; games[i]; i++) {
        Listing dates = days_held(game_index->arcade, games[i]);
        for (size_t at = 0; at < dates.count; at++) {
            const char *date = dates.names[at];
            if (strcmp(date, first) < 0 || (*last && strcmp(date, last) > 0))
                continue;
            Board day = day_board(game_index, games[i], date, &boards->trouble);
            award_points(&standings, &day);
            free(day.rows);
        }
        listing_free(&dates);
    }
    rank_rows(&standings);
    add_board(boards, standings);
}

static void add_ratings(Boards *boards, const GameIndex *game_index, const Game *game)
{
    Ratings ratings;
    Board board = {BOARD_RATINGS, .game = game};
    ratings_load(game_index->arcade, game, &ratings, &boards->trouble);
    for (size_t i = 0; i < ratings.count; i++) {
        const Rating *rating = &ratings.all[i];
        const Account *account = accounts_by_id(&game_index->accounts, rating->account);
        if (account && *account->name)
            memcpy(add_row(&board, account->name)->values,
                   (uint64_t[BOARD_COLUMNS]){rating->rating, rating->matches, rating->wins},
                   sizeof board.rows->values);
    }
    free(ratings.all);
    rank_rows(&board);
    add_board(boards, board);
}

void boards_open(Boards *boards, const GameIndex *game_index)
{
    char today[DATE_SIZE], monday[DATE_SIZE], sunday[DATE_SIZE], date[DATE_SIZE];
    today_in_utc(today);
    date_after(monday, today, -wrap_int(days_between(A_MONDAY, today), DAYS_A_WEEK));
    date_after(sunday, monday, DAYS_A_WEEK - 1);
    *boards = (Boards){0};
    for (int i = 0; games[i]; i++)
        add_day(boards, game_index, games[i], today, true);
    add_standings(boards, game_index, BOARD_WEEK, monday, sunday);
    add_standings(boards, game_index, BOARD_SEASON, game_index->arcade->season_first,
                  game_index->arcade->season_last);
    for (int i = 0; games[i]; i++) {
        if (games[i]->ranking == RANKED_BY_WINNER)
            add_ratings(boards, game_index, games[i]);
        for (int variant = !!games[i]->variant.name;
             variant >= 0 && games[i]->ranking == RANKED_BY_SCORE; variant--)
            add_board(boards, table_board(game_index, games[i], variant, "", &boards->trouble));
    }
    for (int back = 1; back <= EARLIER_DAYS; back++) {
        date_after(date, today, -back);
        for (int i = 0; games[i]; i++)
            add_day(boards, game_index, games[i], date, false);
    }
}

void boards_close(Boards *boards)
{
    for (size_t i = 0; i < boards->count; i++)
        free(boards->all[i].rows);
    free(boards->all);
}
