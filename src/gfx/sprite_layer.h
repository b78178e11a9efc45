/* A picture in real pixels, made of pieces that are painted once and placed many times.
 *
 * A piece is known by a key, which must follow from all that its pixels follow from. So a picture
 * paints only what is new in it, and a terminal can be sent just that, and where the rest has
 * moved. Words go on `small_text`, a canvas of small characters that lies over all the pieces. */
#ifndef PROSPECTOR_GFX_SPRITE_LAYER_H
#define PROSPECTOR_GFX_SPRITE_LAYER_H

#include "gfx/bitmap.h"

enum {
    LETTER_WIDTH = 4, /* of a character of the lettering, in pixels */
    LETTER_HEIGHT = 8,
    LARGE_SPRITES = 64,
    MAX_SPRITES = LARGE_SPRITES + 192,
    MAX_PLACEMENTS = 180,
    MAX_SCALE = 8,
};

typedef struct {
    uint64_t key, used_at;
    Bitmap bitmap;
} Sprite;

typedef struct {
    int sprite, layer;
    int x, y;  /* of its top left */
    Rect area; /* the part of the picture that it covers, once clipped */
} Placement;

struct SpriteLayer {
    /* Its owner gives the size of the window's characters in pixels, or none for an export. */
    int cell_width, cell_height;

    int width, height, scale;
    Rect cells; /* of the window, in which it is centred */
    Rect clip;
    Canvas small_text;
    Placement placements[MAX_PLACEMENTS];
    int count;
    Sprite sprites[MAX_SPRITES];
    uint64_t pictures;
};

/* The cells that a picture of so much lettering would take, or none if the canvas has no collage or
 * no room. They are centred, and may be moved before sprite_layer_begin. */
Rect sprite_layer_fit(const Canvas *canvas, int columns, int rows);
/* Starts the picture that was just fitted, and returns its lettering. Cells of the canvas that are
 * drawn on after this hide the picture. */
Canvas *sprite_layer_begin(Canvas *canvas, Rect cells);

/* Places a piece; higher layers hide lower ones. Returns a clear bitmap to paint, or NULL if the
 * piece is painted already or out of sight. */
const Bitmap *sprite_layer_place(SpriteLayer *sprite_layer, uint64_t key, Rect area, int layer);
/* A key from a kind of piece and some numbers. */
#define SPRITE_KEY(...)                                                                            \
    sprite_key((const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
uint64_t sprite_key(const int64_t *numbers, size_t count);

/* The whole picture on black, unscaled. */
void sprite_layer_flatten(const SpriteLayer *sprite_layer, Bitmap *out);
void sprite_layer_free(SpriteLayer *sprite_layer);

#endif
