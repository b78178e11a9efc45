/* Keeps the player's figure in view while a card lies over the game. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_FIGURE_ROOM_H
#define PROSPECTOR_UI_SCREENS_PLAY_FIGURE_ROOM_H

#include "gfx/canvas.h"

/* Call these after the game has been drawn. They return the area round the figure, for a Card's
 * `keep_clear`. If a card would fit on neither side, the second first slides the picture left. */
Rect area_round_figure(const Canvas *canvas);
Rect make_room_beside_figure(Canvas *canvas);

#endif
