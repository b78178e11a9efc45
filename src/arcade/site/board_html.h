/* Shows a board as a card: a heading, a table, and a note on what its numbers count. */
#ifndef PROSPECTOR_ARCADE_SITE_BOARD_HTML_H
#define PROSPECTOR_ARCADE_SITE_BOARD_HTML_H
#include "arcade/site/html.h"

#define ALL_ROWS SIZE_MAX

typedef struct {
    const char *heading;     /* markup */
    int level;               /* of the heading: 2 or 3 */
    const char *id;          /* optional: a name for links to this card */
    size_t most_rows;        /* with ALL_ROWS, the card also has all the columns and the note */
    const char *whole_board; /* optional: where all the rows are, from the top of the site */

} BoardCard;

void board_add_card(HtmlPage *page, const Board *board, BoardCard card);
/* Appends the names in first place, or "nobody", and returns how many there are. */
int board_add_leaders(Text *out, const Site *site, const char *root, const Board *board);
/* Whether anyone has a score here. A table's starting scores are nobody's. */
bool board_has_players(const Board *board);
/* Says what a daily score counts in a game of matches. It is empty for any other game. */
Phrase score_explained(const Game *game);
/* Gives the first of a row's values with its unit, as in "770 points". */
Phrase board_value_in_words(const Board *board, const BoardRow *row);

#endif
