/* Plays the effects that a game's frames call for, by priority, on a clock of its own. The same
 * cues always give the same samples. */
#ifndef PROSPECTOR_PRESENT_EFFECT_PLAYER_H
#define PROSPECTOR_PRESENT_EFFECT_PLAYER_H

#include "games/sound.h"
#include "present/ted.h"

/* A zeroed one is silent. */
typedef struct {
    Ted ted;
    Rng rng;
    const Tune *tune;
    Effect effect;
    int tick, ends_at;
} EffectPlayer;

void effect_player_hear(EffectPlayer *effect_player, SoundCue cue);
/* Sets the chip for the next tick. Its samples are then had from `ted`. */
void effect_player_tick(EffectPlayer *effect_player);

#endif
