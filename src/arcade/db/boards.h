/* The arcade's tables, standings and ratings, in one shape for the lobby, ssh and the site. */
#ifndef PROSPECTOR_ARCADE_DB_BOARDS_H
#define PROSPECTOR_ARCADE_DB_BOARDS_H
#include "arcade/db/game_index.h"

typedef enum { BOARD_TABLE, BOARD_DAY, BOARD_WEEK, BOARD_SEASON, BOARD_RATINGS } BoardKind;

enum { BOARD_COLUMNS = 3 };

typedef struct {
    int rank; /* from 1; equals share one */
    char name[NAME_SIZE];
    uint64_t values[BOARD_COLUMNS]; /* rows are ranked by the first */
    const GameEntry *replay;        /* NULL if there is none; it may be hidden */
} BoardRow;

typedef struct {
    BoardKind kind;
    const Game *game; /* NULL for standings, which are over all games */
    bool of_variant;
    char first[DATE_SIZE], last[DATE_SIZE]; /* the days that it covers, if not all */
    bool is_today;
    BoardRow *rows;
    size_t count;
} Board;

typedef struct {
    Board *all;
    size_t count;
    Problem trouble; /* about a file that could not be read, or empty */
} Boards;

/* Builds the boards for today, the week, the season, all time, the ratings, and recent days that
 * had scores. The index must outlive them. */
void boards_open(Boards *boards, const GameIndex *game_index);
void boards_close(Boards *boards);

/* Returns the names of the board's columns, ended by NULL. */
const char *const *board_columns(const Board *board);

typedef struct {
    char text[48];
} Label;

/* Returns the board's title, which is at most 30 characters. */
Label board_title(const Board *board);

#endif
