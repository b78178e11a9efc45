/* The strata that Pete and Dan dig through, and their colours by day and night. Places are in the
 * pixels of a bitmap, with depth from the top of the soil. */
#ifndef PROSPECTOR_GAMES_EARTH_H
#define PROSPECTOR_GAMES_EARTH_H

#include "gfx/bitmap.h"

typedef enum { LIGHT_DAY, LIGHT_DUSK, LIGHT_NIGHT, LIGHTS } Light;
typedef enum { SHADE_PLAIN, SHADE_LIT, SHADE_DARK, SHADES } Shade;

enum { STRATA = 7 };

int stratum_at(int x, int depth);
Colour earth_colour(const DisplayMode *display, Light light, int stratum, Shade shade);
Rgb earth_rgb(Light light, int stratum, Shade shade);
/* Strata with their grit and stones. The bitmap's top left is at this place. */
void paint_earth(const Bitmap *bitmap, int x, int depth, Light light);

/* Something like a sine, in whole numbers. */
int wave_at(int x, int period, int height);
/* So many sixteenths of the way from one colour to another. */
Rgb blend(Rgb from, Rgb to, int sixteenths);

#endif
