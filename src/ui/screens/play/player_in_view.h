/* Keeps the player's figure in view while a card lies over the game. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_PLAYER_IN_VIEW_H
#define PROSPECTOR_UI_SCREENS_PLAY_PLAYER_IN_VIEW_H

#include "gfx/canvas.h"

/* Returns the area round the player's figure, for a Card's `keep_clear`. Call it after the game has
 * been drawn. */
Rect area_round_figure(const Canvas *canvas);
/* Returns the same area. If a card would fit on neither side of the figure, it first slides the
 * picture left or up. */
Rect make_room_beside_figure(Canvas *canvas);

#endif
