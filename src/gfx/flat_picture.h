/* A sprite layer drawn into one bitmap, and kept up to date by redrawing only what has changed. */
#ifndef PROSPECTOR_GFX_FLAT_PICTURE_H
#define PROSPECTOR_GFX_FLAT_PICTURE_H

#include "gfx/sprite_layer.h"

enum { PICTURE_BANDS = 24 };

/* Start with it zeroed. */
typedef struct {
    Bitmap bitmap;
    /* What the last update redrew in each band of rows. The width is 0 if it redrew nothing. */
    Rect changes[PICTURE_BANDS];

    Placement placements[MAX_PLACEMENTS];
    uint64_t keys[MAX_PLACEMENTS]; /* of the sprite that each of them showed */
    int count;
} FlatPicture;

/* Makes the bitmap the same as sprite_layer_flatten would. */
void flat_picture_update(FlatPicture *picture, const SpriteLayer *sprite_layer);
void flat_picture_free(FlatPicture *picture);

#endif
