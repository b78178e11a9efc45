/* Plays the effects that a game's frames call for, by priority, on a clock of its own. The same
 * cues always give the same samples. */
#ifndef PROSPECTOR_PRESENT_EFFECT_PLAYER_H
#define PROSPECTOR_PRESENT_EFFECT_PLAYER_H

#include "games/sound.h"
#include "present/ted.h"

/* A zeroed EffectPlayer is silent. */
typedef struct {
    Ted ted; /* the emulated sound chip */
    Rng rng;
    const Tune *tune;
    Effect effect;
    int tick, ends_at;
} EffectPlayer;

/* Call this after each frame, with the frame's sound. */
void effect_player_hear(EffectPlayer *effect_player, SoundCue cue);
/* Sets the chip's registers for the next tick. */
void effect_player_tick(EffectPlayer *effect_player);
/* Writes the samples of that tick. `percent` is the volume. */
void effect_player_render(EffectPlayer *effect_player, int percent,
                          int16_t samples[static SAMPLES_A_TICK]);
/* Whether both of the chip's voices are off in that tick. */
bool effect_player_is_silent(const EffectPlayer *effect_player);

#endif
