/* Rings the terminal's bell in a different rhythm for each sound effect. */
#include "present/bell.h"

/* No two rings are closer than a beat, which keeps them under eight a second. */
#define BEAT (130 * MILLISECOND)

/* Each character is one beat: 'x' is a ring and '.' is a rest. */
static const char *const rhythms[EFFECT_NONE] = {
    [EFFECT_BONUS] = "xx",      [EFFECT_LEVEL_END] = "xxxx",     [EFFECT_GOODIE] = "x",
    [EFFECT_EXPLOSION] = "x.x", [EFFECT_DEATH] = "x..x..x....x", [EFFECT_FUSE] = "x....",
    [EFFECT_DIG] = "x.",
};

/* Returns a bit for each beat. An extra 1 marks the end, so that final rests are kept. */
static unsigned beats_of(const char *rhythm)
{
    unsigned beats = 0, bit = 1;
    for (; *rhythm; rhythm++, bit <<= 1)
        beats |= *rhythm == 'x' ? bit : 0;
    return beats | bit;
}

void bell_hear(Bell *bell, Sound sound, SoundLevel level, Nanos now)
{
    bool lasting = (int)sound.effect >= ONE_SHOT_EFFECTS;
    bool wanted = sound.effect != EFFECT_NONE && level >= (lasting ? SOUND_ALL : SOUND_EVENTS);
    if (!wanted || sound.effect != bell->effect)
        bell->beats = 0;
    bell->effect = sound.effect;
    if (wanted && (lasting ? bell->beats == 0 : sound.starting)) {
        bell->beats = beats_of(rhythms[sound.effect]);
        bell->beat_at = now;
    }
}

Nanos bell_due(const Bell *bell)
{
    return bell->beats ? later(bell->beat_at, bell->quiet_until) : NEVER;
}

bool bell_rings(Bell *bell, Nanos now)
{
    if (now < bell_due(bell))
        return false;
    bool rings = bell->beats > 1 && (bell->beats & 1);
    bell->beats >>= 1;
    bell->beat_at = now + BEAT;
    if (rings)
        bell->quiet_until = bell->beat_at;
    return rings;
}
