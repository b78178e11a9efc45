/* Dan's tiles, two rows high and four or two characters wide. */
#ifndef PROSPECTOR_GAMES_DAN_TILES_H
#define PROSPECTOR_GAMES_DAN_TILES_H

#include "games/dan/dan.h"

enum { TILE_HEIGHT = 2, LARGE_TILE = 4, SMALL_TILE = 2 };

/* Drawn as tiles are, though the field does not hold them. */
enum { ART_CRUMBS = TILE_HIDDEN + 1, ART_EXIT, ART_DAN, ART_DAN_FALLING, ART_KINDS };

/* `variant` is any number: it varies the texture, and if odd turns Dan to the left. */
void draw_tile(Canvas *canvas, int x, int y, int width, int art, uint32_t variant);

#endif
