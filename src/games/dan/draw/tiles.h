/* Dan's field and its tiles, in characters at any size and in real pixels. */
#ifndef PROSPECTOR_GAMES_DAN_DRAW_TILES_H
#define PROSPECTOR_GAMES_DAN_DRAW_TILES_H

#include "games/dan/dan.h"
#include "games/status_text.h"
#include "gfx/pixel_art.h"

enum {
    TILE_PIXELS = 16,
    TILE_WIDTH = 4, /* of a tile in characters, in a bitmap and in a window of 80x24 */
    TILE_HEIGHT = 2,
};

/* These are drawn like tiles, but are never stored in the field. */
enum { ART_CRUMBS = TILE_HIDDEN + 1, ART_EXIT, ART_DAN, ART_DAN_FALLING, ART_KINDS };

/* What to draw for the field at one moment of an animation. `dan_y` is in pixels. */
typedef struct {
    uint8_t arts[FIELD_ROWS][FIELD_COLUMNS];
    int dan_art, dan_column, dan_y;
    bool faces_left;
} FieldPicture;

/* Where the field lies on the canvas. It may be higher than the window that shows it. */
typedef struct {
    Canvas *canvas;
    Rect window, field;
} FieldViewport;

/* The tiles share out the field's width, so one may be a character wider than the next. */
static inline Rect tile_area(const FieldViewport *viewport, int column, int row)
{
    Rect field = viewport->field;
    int left = column * field.width / FIELD_COLUMNS, height = field.height / FIELD_ROWS;
    return (Rect){field.x + left, field.y + row * height,
                  (column + 1) * field.width / FIELD_COLUMNS - left, height};
}

/* field.c */
/* Returns a viewport whose field is at the top of the window. In text it is as wide as the window,
 * and its tiles are `tile_height` high. */
FieldViewport field_viewport(Canvas *canvas, Rect window, int tile_height);
Rect dan_area(const FieldViewport *viewport, const FieldPicture *picture);
/* Draws the field, with sky above it and rock round it as far as the window goes. */
void draw_field(const FieldViewport *viewport, const FieldPicture *picture);
/* Draws the help's guide to the tiles. */
void draw_tile_guide(Canvas *canvas, Rect area, Colour paper);

/* tiles.c. `spot` decides the background: sky, or a layer of earth. */
void draw_tile(Canvas *canvas, Rect area, int art, Spot spot, bool mirrored);
void draw_surroundings(const FieldViewport *viewport);

/* bitmap.c */
void place_field(const FieldViewport *viewport, const FieldPicture *picture);
void place_tile(SpriteLayer *sprite_layer, int x, int y, int art);
extern const char *const tile_pixels[ART_KINDS];

#endif
