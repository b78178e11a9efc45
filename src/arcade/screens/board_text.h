/* Puts a board into words and lines that fit the narrowest window. */
#ifndef PROSPECTOR_ARCADE_SCREENS_BOARD_TEXT_H
#define PROSPECTOR_ARCADE_SCREENS_BOARD_TEXT_H
#include "arcade/db/boards.h"

/* The heading of the columns, and one row under it. */
Phrase board_heading_line(const Board *board);
Phrase board_row_line(const Board *board, const BoardRow *row);
/* Says who has won, or who leads so far. */
Phrase board_leader_line(const Board *board);
/* Names a period as in "Yesterday" or "Week of 2027-01-25". */
Phrase period_name(const Arcade *arcade, PeriodKind kind, const Period *period);

#endif
