/* The game's picture, at the top of the menu for playing with friends and of the waiting room. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_BANNER_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_BANNER_H

#include "games/game.h"

/* Draws the picture in the rows of `body` that are spare, if there are enough. Returns the area
 * under it, which has at least `rows_needed`. */
Rect banner_draw(const Game *game, Canvas *canvas, Rect body, int rows_needed);

#endif
