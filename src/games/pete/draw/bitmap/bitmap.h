/* Declares the parts of Pete's picture for terminals that can show bitmaps. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_BITMAP_BITMAP_H
#define PROSPECTOR_GAMES_PETE_DRAW_BITMAP_BITMAP_H

#include "games/pete/draw/legend.h"

enum {
    SPRITE_SKY = FIRST_OWN_SPRITE,
    SPRITE_EARTH,
    SPRITE_TUNNELS,
    SPRITE_DUG,
    SPRITE_FILLING,
    SPRITE_DIRT,
    SPRITE_PETE,
    SPRITE_MAP,
};

enum {
    LAYER_EARTH,
    LAYER_TUNNELS,
    LAYER_CELLS,
    LAYER_MAP_MARKS, /* and the next, for Pete's */
    LAYER_GHOST = LAYER_MAP_MARKS + 2,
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

/* mine.c. The mine's top left corner is at the pixel (x, y). */
void place_mine(const MineViewport *viewport, int x, int y, const Pete *game, const View *view);

/* sky.c and ground.c */
void place_sky(const BitmapViewport *viewport, int step_of_day);
void place_ground(const BitmapViewport *viewport, const Pete *game);

/* figures.c */
void place_figures(const BitmapViewport *viewport, const Pete *game, const Ghosts *ghosts,
                   unsigned flicker);
/* Places one thing by itself, for a legend. */
void place_thing(SpriteLayer *sprite_layer, int x, int y, Thing thing);

/* ground.c */
extern const char ladder_pixels[], debris_pixels[];

/* goodies.c */
extern const char *const goodie_pixels[FACE + 1];

#endif
