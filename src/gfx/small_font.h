/* A 3x7 pixel font, for text in bitmap pictures. */
#ifndef PROSPECTOR_GFX_SMALL_FONT_H
#define PROSPECTOR_GFX_SMALL_FONT_H

#include "gfx/sprite_layer.h"

/* The kinds of sprite that begin a key. A game numbers its own from FIRST_OWN_SPRITE. */
enum { SPRITE_SMALL_TEXT, SPRITE_PIXEL_ART, SPRITE_BLOCK, FIRST_OWN_SPRITE };
enum { LAYER_SMALL_TEXT = 99 };

/* Turns the small text of the canvas's sprite layer into sprites, and gives the canvas the places
 * of the player and the hint. Call it last when drawing a picture. */
void place_small_text(Canvas *canvas);

void paint_glyph(const Bitmap *bitmap, int left, int top, uint32_t glyph, Rgb ink);

#endif
