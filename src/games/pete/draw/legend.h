/* Names the things in a mine, and draws each by itself, for the help and for the panel. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_LEGEND_H
#define PROSPECTOR_GAMES_PETE_DRAW_LEGEND_H

#include "games/pete/draw/picture.h"

typedef enum {
    THING_PETE,
    THING_EARTH,
    THING_TUNNEL,
    THING_WATER,
    THING_CREATURE,
    THING_DYNAMITE,
    THING_BLAST,
    THING_DEBRIS,
    THING_LADDER,
    THING_GHOST,
    THINGS
} Thing;

typedef struct {
    const char *name;
    const char *brief, *more; /* `more` goes on from `brief`, where there is room */
    Ground ground;            /* what the thing is, or stands in */
} ThingWords;

extern const ThingWords thing_words[THINGS];

/* A thing takes one cell. */
void draw_thing(Canvas *canvas, Scale scale, int x, int y, Thing thing);
/* A goodie, or the face, is drawn on a patch of earth that is two cells square. */
void draw_buried_goodie(Canvas *canvas, Scale scale, int x, int y, int kind);
Phrase goodie_title(int kind);
/* Says what a goodie is worth, as in "55 points". */
Phrase goodie_worth(int kind);

#endif
