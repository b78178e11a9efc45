/* The notices and move hints that are drawn over Dan's field. */
#ifndef PROSPECTOR_GAMES_DAN_DRAW_ADVICE_H
#define PROSPECTOR_GAMES_DAN_DRAW_ADVICE_H

#include "games/dan/draw/tiles.h"

enum { NOTICE_SIZE = 96 };

/* Writes the most urgent notice, or "" if there is none, and returns its style. */
Style choose_notice(const Dan *game, const View *view, char text[static NOTICE_SIZE]);
/* Marks what each move would do, on the tiles round Dan. The field starts at `left`, `top`. */
void draw_move_hints(Canvas *canvas, int left, int top, TileSize size, const Dan *game);

#endif
