/* Plays the effects that a game's frames call for, by priority, on a clock of its own. The same
 * cues always give the same samples. */
#ifndef MEDIA_JUKEBOX_H
#define MEDIA_JUKEBOX_H

#include "games/sound.h"
#include "media/ted.h"

/* A zeroed one is silent. */
typedef struct {
    Ted ted;
    Rng rng;
    const Tune *tune;
    Effect effect;
    int tick, ends_at;
} Jukebox;

void jukebox_hear(Jukebox *jukebox, Cue cue);
/* Sets the chip for the next tick. Its samples are then had from `ted`. */
void jukebox_tick(Jukebox *jukebox);

#endif
