/* A picture in real pixels, made of sprites that are painted once and placed many times. A sprite
 * is cached under a key, which must change whenever its pixels would. So each frame paints only the
 * new sprites, and a terminal is sent only those and the positions of the rest. Text is drawn on
 * `small_text`, a canvas of small characters that lies over all the sprites. */
#ifndef PROSPECTOR_GFX_SPRITE_LAYER_H
#define PROSPECTOR_GFX_SPRITE_LAYER_H

#include "gfx/bitmap.h"

enum {
    LETTER_WIDTH = 4, /* of a character of `small_text`, in pixels */
    LETTER_HEIGHT = 8,
    LARGE_SPRITES = 64,
    MAX_SPRITES = LARGE_SPRITES + 320,
    MAX_PLACEMENTS = 400,
    SLOT_GUESSES = 1024,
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
    /* The caller sets these to the size of a terminal cell in pixels, or to 0 for an export. */
    int cell_width, cell_height;
    bool avoids_last_row; /* The caller sets this if the terminal cannot draw there. */

    int width, height;
    int zoom;   /* by which the window enlarges the picture: see zoom.h */
    Rect cells; /* the terminal cells in which the picture is centred */
    Rect clip;
    Canvas small_text;
    Placement placements[MAX_PLACEMENTS];
    int count;
    Sprite sprites[MAX_SPRITES];
    uint16_t last_slots[SLOT_GUESSES]; /* where a key with each remainder was last found */
    uint64_t pictures;
};

/* Starts a picture that fills these cells, and returns the canvas for its small text. The picture
 * is enlarged as far as it can be while it still has `columns` by `rows` small characters, so it
 * may have more. Returns NULL if the canvas has no sprite layer or no room. Cells of `canvas` that
 * are drawn on after this hide the picture. */
Canvas *sprite_layer_begin(Canvas *canvas, Rect cells, int columns, int rows);

/* Returns the layer whose small text this canvas is, or NULL if it is an ordinary canvas. */
SpriteLayer *sprites_under(const Canvas *canvas);

/* Converts an area of small characters to the picture's pixels. */
static inline Rect in_pixels(Rect area)
{
    return (Rect){LETTER_WIDTH * area.x, LETTER_HEIGHT * area.y, LETTER_WIDTH * area.width,
                  LETTER_HEIGHT * area.height};
}

/* Returns the terminal cells that lie under an area of the small text. */
Rect sprite_layer_cells_under(const SpriteLayer *sprite_layer, Rect area);

/* Places a sprite; higher layers hide lower ones. Returns a clear bitmap for the caller to paint,
 * or NULL if the sprite is painted already or is out of sight. */
const Bitmap *sprite_layer_place(SpriteLayer *sprite_layer, uint64_t key, Rect area, int layer);
/* Makes a key from a kind of sprite and the numbers that decide its pixels. */
#define SPRITE_KEY(...)                                                                            \
    sprite_key((const int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))
uint64_t sprite_key(const int64_t *numbers, size_t count);
/* Adds one more number to a key. A picture does this thousands of times, so it takes the whole
 * number in one step, where a game's hash takes a byte at a time. */
static inline void sprite_key_add(uint64_t *key, uint64_t number)
{
    *key = (*key ^ number) * UINT64_C(0x9e3779b97f4a7c15);
    *key ^= *key >> 32;
}

/* Draws the whole picture into one bitmap, unscaled and on black. */
void sprite_layer_flatten(const SpriteLayer *sprite_layer, Bitmap *out);
/* Does the same for one area of a bitmap that already has the picture's size. */
void sprite_layer_draw(const SpriteLayer *sprite_layer, Rect area, const Bitmap *out);
void sprite_layer_free(SpriteLayer *sprite_layer);

#endif
