/* Dan's tiles in characters, at three sizes, and in real pixels. */
#ifndef PROSPECTOR_GAMES_DAN_DRAW_TILES_H
#define PROSPECTOR_GAMES_DAN_DRAW_TILES_H

#include "games/dan/dan.h"
#include "gfx/pixel_art.h"

/* Widths in characters. */
typedef enum { SMALL_TILE = 2, LARGE_TILE = 4, HUGE_TILE = 8 } TileSize;

enum { TILE_PIXELS = 16 };

/* These are drawn like tiles, but are never stored in the field. */
enum { ART_CRUMBS = TILE_HIDDEN + 1, ART_EXIT, ART_DAN, ART_DAN_FALLING, ART_KINDS };

/* What to draw for the field at one moment of an animation. `dan_y` is in pixels. */
typedef struct {
    uint8_t arts[FIELD_ROWS][FIELD_COLUMNS];
    int dan_art, dan_column, dan_y;
    bool faces_left;
} FieldPicture;

static inline int tile_height(TileSize size)
{
    return size == HUGE_TILE ? 4 : 2;
}

/* tiles.c. `spot` decides the background: sky, or a layer of earth. */
void draw_tile(Canvas *canvas, int x, int y, TileSize size, int art, Spot spot, bool mirrored);

/* bitmap.c */
void place_field(SpriteLayer *sprite_layer, int top, const FieldPicture *picture);

#endif
