/* The priority queue of sound effects that all games share. One effect is heard at a time; the
 * others run on unheard. */
#ifndef PROSPECTOR_GAMES_SOUND_H
#define PROSPECTOR_GAMES_SOUND_H

#include "base/numbers.h"
#include "games/tune.h"

#include <stdbool.h>
#include <stdint.h>

/* Highest priority first. */
typedef enum {
    EFFECT_BONUS,
    EFFECT_LEVEL_END,
    EFFECT_GOODIE,
    EFFECT_EXPLOSION,
    EFFECT_DEATH,
    EFFECT_FUSE,
    EFFECT_DIG,
    EFFECT_NONE,
} Effect;

/* Effects before this run for a set time. The rest last as long as their cause. */
enum { ONE_SHOT_EFFECTS = EFFECT_FUSE };

typedef struct {
    uint8_t frames_left[ONE_SHOT_EFFECTS];
    uint16_t going, started; /* a bit for each effect that is going, or began in this frame */
} SoundQueue;

typedef struct {
    Effect effect;
    bool starting;
    uint8_t frames_left; /* of one that runs for a set time, counting this frame */
} Sound;

/* A frame's sound, as a listener is told it. */
typedef struct {
    Sound sound;
    const Tune *tune; /* NULL for silence */
    int ticks_left;
    bool cuts_short; /* whatever is playing */
} SoundCue;

/* Call at the start of each frame. */
static inline void sound_tick(SoundQueue *queue)
{
    queue->started = 0;
    for (unsigned going = queue->going; going; going &= going - 1)
        if (--queue->frames_left[lowest_bit(going)] == 0)
            queue->going &= ~(1U << lowest_bit(going));
}

/* The length counts this frame. */
void sound_start(SoundQueue *queue, Effect effect, int frames);
Sound sound_heard(const SoundQueue *queue, bool fuse_burning, bool digging);

/* NULL for EFFECT_NONE. */
const char *effect_name(Effect effect);

#endif
