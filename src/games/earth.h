/* Draws the layers of earth (strata) that Pete and Dan dig through, by day and by night. Positions
 * are in bitmap pixels, and depth is measured from the top of the soil. */
#ifndef PROSPECTOR_GAMES_EARTH_H
#define PROSPECTOR_GAMES_EARTH_H

#include "gfx/bitmap.h"

typedef enum { LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT } Light;
typedef enum { SHADE_PLAIN, SHADE_LIT, SHADE_DARK, SHADES } Shade;

enum { STRATA = 7 };

/* Pixel art, 8 pixels square, of the rock that lies round the earth. */
extern const char bedrock_pixels[];

/* Returns the index of the layer at a position. The top layer is 0. */
int stratum_at(int x, int depth);
Colour earth_colour(const DisplayMode *display, Light light, int stratum, Shade shade);
Rgb earth_rgb(Light light, int stratum, Shade shade);
/* Fills a bitmap with earth, grit and stones. Its top left corner is on the surface, at x. */
void paint_earth(const Bitmap *bitmap, int x, Light light);

/* Returns a point on a wave that resembles a sine, using only integer arithmetic. */
int wave_at(int x, int period, int height);
/* Returns the colour that is this many sixteenths of the way from one colour to the other. */
Rgb blend(Rgb from, Rgb to, int sixteenths);

#endif
