/* Chooses which tune to play, and keeps track of how far it has got. */
#include "present/effect_player.h"

#include <stddef.h>

static bool is_lasting(Effect effect)
{
    return (int)effect >= ONE_SHOT_EFFECTS;
}

void effect_player_hear(EffectPlayer *effect_player, SoundCue cue)
{
    Effect effect = cue.sound.effect;
    bool plays_on = effect_player->tune && !is_lasting(effect_player->effect) &&
                    effect_player->tick < effect_player->ends_at;
    if (plays_on && !cue.cuts_short && effect >= effect_player->effect && !cue.sound.starting)
        return;
    if (cue.tune && is_lasting(effect)) {
        effect_player->tick = cue.tune == effect_player->tune ? effect_player->tick : 0;
        effect_player->ends_at = effect_player->tick + cue.tune->ticks;
    } else if (cue.tune) {
        /* An effect that a more important one replaced has gone on silently, so it resumes
         * part-way. */
        bool is_over = cue.tune == effect_player->tune && !cue.sound.starting;
        effect_player->ends_at = cue.tune->ticks;
        effect_player->tick = cue.sound.starting ? 0
                              : is_over          ? effect_player->ends_at
                                                 : max_int(cue.tune->ticks - cue.ticks_left, 0);
    }
    effect_player->tune = cue.tune;
    effect_player->effect = effect;
}

void effect_player_tick(EffectPlayer *effect_player)
{
    TedRegisters *registers = &effect_player->ted.registers;
    registers->first_on = false;
    registers->second = SECOND_OFF;
    if (effect_player->tune && effect_player->tick < effect_player->ends_at)
        effect_player->tune->play(registers, effect_player->tick++, &effect_player->rng);
}

void effect_player_render(EffectPlayer *effect_player, int percent,
                          int16_t samples[static SAMPLES_A_TICK])
{
    ted_render(&effect_player->ted, percent, samples);
}

bool effect_player_is_silent(const EffectPlayer *effect_player)
{
    const TedRegisters *registers = &effect_player->ted.registers;
    return !registers->first_on && registers->second == SECOND_OFF;
}
