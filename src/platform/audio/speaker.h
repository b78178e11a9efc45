/* Sound through libao. A process of its own opens the device and plays, so a device that is slow,
 * stuck or noisy on standard error can never hold up a frame or spoil the screen. */
#ifndef PROSPECTOR_PLATFORM_AUDIO_SPEAKER_H
#define PROSPECTOR_PLATFORM_AUDIO_SPEAKER_H

#include "base/clock.h"
#include "games/sound.h"

#include <sys/types.h>

/* A zeroed one is closed. */
typedef struct {
    pid_t player;
    int socket;
    bool ready;
    int unanswered;
    Nanos waiting_since;
    bool was_silent;
} Speaker;

/* Returns at once. Whether there is a device shows later. */
void speaker_open(Speaker *speaker);
void speaker_close(Speaker *speaker);
/* False if the cue will not be heard: there is no device yet, or it is stuck. */
bool speaker_play(Speaker *speaker, SoundCue cue, int percent, Nanos now);

#endif
