/* Which tune is playing, and how far it has got. */
#include "present/effect_player.h"

#include <stddef.h>

static bool is_lasting(Effect effect)
{
    return (int)effect >= ONE_SHOT_EFFECTS;
}

void jukebox_hear(Jukebox *jukebox, Cue cue)
{
    Effect effect = cue.sound.effect;
    bool plays_on =
        jukebox->tune && !is_lasting(jukebox->effect) && jukebox->tick < jukebox->ends_at;
    if (plays_on && !cue.cuts_short && effect >= jukebox->effect && !cue.sound.starting)
        return;
    if (cue.tune && is_lasting(effect)) {
        jukebox->tick = cue.tune == jukebox->tune ? jukebox->tick : 0;
        jukebox->ends_at = jukebox->tick + cue.tune->ticks;
    } else if (cue.tune) {
        /* One that was drowned out has run on unheard. */
        bool is_over = cue.tune == jukebox->tune && !cue.sound.starting;
        jukebox->ends_at = cue.tune->ticks;
        jukebox->tick = cue.sound.starting ? 0
                        : is_over          ? jukebox->ends_at
                                           : max_int(cue.tune->ticks - cue.ticks_left, 0);
    }
    jukebox->tune = cue.tune;
    jukebox->effect = effect;
}

void jukebox_tick(Jukebox *jukebox)
{
    Registers *registers = &jukebox->ted.registers;
    registers->first_on = false;
    registers->second = SECOND_OFF;
    if (jukebox->tune && jukebox->tick < jukebox->ends_at)
        jukebox->tune->play(registers, jukebox->tick++, &jukebox->rng);
}
