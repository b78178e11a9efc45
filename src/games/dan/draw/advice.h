/* The notices and marks that are drawn over Dan's field. */
#ifndef PROSPECTOR_GAMES_DAN_DRAW_ADVICE_H
#define PROSPECTOR_GAMES_DAN_DRAW_ADVICE_H

#include "games/dan/draw/tiles.h"

typedef struct {
    Style style;
    Phrase words; /* "" if there is nothing to say */
} Notice;

/* Returns the most urgent notice. */
Notice choose_notice(const Dan *game, const View *view);
/* Marks each tile round Dan at which a move would do more than walk. Returns the line that explains
 * those marks, with each written as in "[•] Dig". */
Phrase draw_move_marks(const FieldViewport *viewport, const Dan *game);

#endif
