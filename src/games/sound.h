/* The priority queue of sound effects that all games share. One effect is heard at a time; the
 * others run on unheard. */
#ifndef PROSPECTOR_GAMES_SOUND_H
#define PROSPECTOR_GAMES_SOUND_H

#include "base/numbers.h"
#include "games/tune.h"

#include <stdbool.h>
#include <stdint.h>

/* The effects are ordered from the highest priority to the lowest. */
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

/* The effects before EFFECT_FUSE run for a set time. The others last as long as their cause. */
enum { ONE_SHOT_EFFECTS = EFFECT_FUSE };
/* A game has a tune for each effect, and may have one more that stands in for one of them. */
enum { EXTRA_TUNE = EFFECT_NONE, TUNES };

typedef struct {
    uint8_t frames_left[ONE_SHOT_EFFECTS];
    /* a bit for each effect that is running, or that began in this frame */
    uint16_t going, started;
} SoundQueue;

typedef struct {
    Effect effect;
    bool starting;
    uint8_t frames_left; /* for an effect with a set length; this frame is counted */
} Sound;

/* Tells the code that plays sound what to play in one frame. */
typedef struct {
    Sound sound;
    const Tune *tune; /* NULL for silence */
    int ticks_left;
    bool cuts_short; /* it stops whatever is playing */
} SoundCue;

/* Counts down the running effects. Call it at the start of each frame. */
static inline void sound_tick(SoundQueue *queue)
{
    queue->started = 0;
    for (unsigned going = queue->going; going; going &= going - 1)
        if (--queue->frames_left[lowest_bit(going)] == 0)
            queue->going &= ~(1U << lowest_bit(going));
}

/* Starts an effect that lasts for this many frames, including the present one. */
void sound_start(SoundQueue *queue, Effect effect, int frames);
/* Returns the effect that has the highest priority in this frame. */
Sound sound_heard(const SoundQueue *queue, bool fuse_burning, bool digging);

/* Returns NULL for EFFECT_NONE. */
const char *effect_name(Effect effect);

#endif
