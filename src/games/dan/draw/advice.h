/* The words and marks over Dan's field. */
#ifndef PROSPECTOR_GAMES_DAN_DRAW_ADVICE_H
#define PROSPECTOR_GAMES_DAN_DRAW_ADVICE_H

#include "games/dan/draw/tiles.h"

enum { NOTICE_SIZE = 96 };

/* The most pressing thing to say, which may be nothing. */
Style choose_notice(const Dan *game, const View *view, char text[static NOTICE_SIZE]);
/* Marks the tiles round Dan, in a field whose top left is here. */
void draw_prospects(Canvas *canvas, int left, int top, TileSize size, const Dan *game);

#endif
