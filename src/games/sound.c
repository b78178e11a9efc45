/* Starting, choosing and naming effects. */
#include "games/sound.h"

#include <stddef.h>

void sound_start(SoundQueue *queue, Effect effect, int frames)
{
    queue->frames_left[effect] = (uint8_t)frames;
    queue->going |= 1U << effect;
    queue->started |= 1U << effect;
}

Sound sound_heard(const SoundQueue *queue, bool fuse_burning, bool digging)
{
    if (queue->going)
        return (Sound){(Effect)lowest_bit(queue->going),
                       queue->started >> lowest_bit(queue->going) & 1,
                       queue->frames_left[lowest_bit(queue->going)]};
    return (Sound){fuse_burning ? EFFECT_FUSE : digging ? EFFECT_DIG : EFFECT_NONE, false, 0};
}

const char *effect_name(Effect effect)
{
    static const char *const names[EFFECT_NONE + 1] = {
        [EFFECT_BONUS] = "bonus",   [EFFECT_LEVEL_END] = "level-end",
        [EFFECT_GOODIE] = "goodie", [EFFECT_EXPLOSION] = "explosion",
        [EFFECT_DEATH] = "death",   [EFFECT_FUSE] = "fuse",
        [EFFECT_DIG] = "dig"};
    return names[effect];
}
