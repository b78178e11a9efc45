/* The arcade's tables, standings and ratings, in one shape for the lobby, ssh and the site. Each is
 * worked out from the records of games when it is asked for, and may have any length. */
#ifndef PROSPECTOR_ARCADE_DB_BOARDS_H
#define PROSPECTOR_ARCADE_DB_BOARDS_H
#include "arcade/db/calendar.h"
#include "arcade/db/game_records.h"
#include "arcade/db/tie_break.h"

typedef enum { BOARD_TABLE, BOARD_DAY, BOARD_WEEK, BOARD_SEASON, BOARD_RATINGS } BoardKind;

enum { BOARD_COLUMNS = 3 };

typedef struct {
    int rank; /* from 1; equals share one */
    AccountNumber account;
    char name[NAME_SIZE];
    int64_t values[BOARD_COLUMNS]; /* rows are ranked by the first, and then by the tie-break */
    int64_t tie_break;
    char game_id[RECORDING_ID_SIZE]; /* empty in standings and ratings */
    bool is_starting_score;          /* the table came with it, and nobody here scored it */
} BoardRow;

typedef struct {
    BoardKind kind;
    const Game *game; /* NULL for standings, which are over all games */
    bool of_variant;
    Period period;   /* empty if it covers all days */
    bool is_current; /* today is in the period */
    bool is_final;   /* its last day has closed */
    BoardRow *rows;
    size_t count;
} Board;

/* Each player's best ranked game. All guests count as one player. */
Board board_of_all_time(const Arcade *arcade, const Game *game, bool of_variant);
/* A day of release 1.0 had no contest, so its board is a BOARD_TABLE. */
Board board_of_day(const Arcade *arcade, const Game *game, const char *date);
/* `kind` is BOARD_WEEK or BOARD_SEASON. */
Board board_of_standings(const Arcade *arcade, BoardKind kind, const Period *period);
Board board_of_ratings(const Arcade *arcade, const Game *game);
void board_free(Board *board);

/* Returns the names of the board's columns, ended by NULL. */
const char *const *board_columns(const Board *board);
/* Whether TIE_BREAK_RULE orders the board's equal scores. */
bool board_breaks_ties(const Board *board);
/* Returns the board's title, which is at most 30 characters. */
Phrase board_title(const Board *board);

typedef struct {
    Board *all;
    size_t count;
} Boards;

/* Builds the boards for today, the week, the season, all time, the ratings, and the last seven days
 * that had scores. */
Boards boards_of_now(const Arcade *arcade);
void boards_free(Boards *boards);

#endif
