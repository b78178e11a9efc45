/* Declares the parts of Pete's picture for terminals that can show bitmaps. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_BITMAP_BITMAP_H
#define PROSPECTOR_GAMES_PETE_DRAW_BITMAP_BITMAP_H

#include "games/pete/draw/picture.h"

enum {
    SPRITE_SKY = FIRST_OWN_SPRITE,
    SPRITE_EARTH,
    SPRITE_TUNNELS,
    SPRITE_DUG,
    SPRITE_FILLING,
    SPRITE_DIRT
};

enum {
    LAYER_EARTH,
    LAYER_TUNNELS,
    LAYER_CELLS,
    LAYER_GHOST,
    LAYER_CREATURES, /* one for each */
    LAYER_BLASTS = LAYER_CREATURES + MAX_CREATURES,
    LAYER_PETE = LAYER_BLASTS + MAX_STICKS,
};

enum { TUNNEL_RGB = 0x0c0810, WATER_RGB = 0x1c54c0, RIPPLE_RGB = 0x4c88e8, FOAM_RGB = 0xb0dcff };

/* Where the mine's top left corner lies in the picture, and how it is lit. */
typedef struct {
    SpriteLayer *sprite_layer;
    int x, y;
    Light light;
} BitmapViewport;

/* sky.c and ground.c */
void place_sky(const BitmapViewport *viewport, int step_of_day);
void place_ground(const BitmapViewport *viewport, const Pete *game);

/* figures.c */
void place_figures(const BitmapViewport *viewport, const Pete *game, const Ghosts *ghosts,
                   unsigned flicker);

/* goodies.c */
extern const char *const goodie_pixels[FACE + 1];

#endif
