/* Plays the effects that a game's frames call for, by priority, on a clock of its own. The same
 * cues always give the same samples. */
#ifndef PROSPECTOR_PRESENT_EFFECT_PLAYER_H
#define PROSPECTOR_PRESENT_EFFECT_PLAYER_H

#include "games/sound.h"
#include "present/ted.h"

/* A zeroed EffectPlayer is silent. */
typedef struct {
    Ted ted;
    Rng rng;
    const Tune *tune;
    Effect effect;
    int tick, ends_at;
} EffectPlayer;

/* Call this after each frame, with the frame's sound. */
void effect_player_hear(EffectPlayer *effect_player, SoundCue cue);
/* Sets the chip's registers for the next tick. Call ted_render on `ted` to get the samples. */
void effect_player_tick(EffectPlayer *effect_player);

#endif
