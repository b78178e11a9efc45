/* Sound through libao. A process of its own opens the device and plays, so a device that is slow,
 * stuck or noisy on standard error can never hold up a frame or spoil the screen. */
#ifndef PROSPECTOR_PLATFORM_AUDIO_SPEAKER_H
#define PROSPECTOR_PLATFORM_AUDIO_SPEAKER_H

#include "base/clock.h"
#include "games/sound.h"

#include <sys/types.h>

/* A zeroed Speaker is closed. */
typedef struct {
    pid_t process;
    int socket;
    bool ready;
    /* The number of cues that the sound process has not acknowledged. */
    int unanswered;
    Nanos waiting_since;
    bool was_silent;
} Speaker;

/* Gives the name by which this program was run, so that it can be run again. */
void speaker_set_program(const char *name);
/* Starts the sound process and returns at once. speaker_play later tells whether there is a device.
 */
void speaker_open(Speaker *speaker);
void speaker_close(Speaker *speaker);
/* Returns false if the cue will not be heard: there is no device yet, or it is stuck. */
bool speaker_play(Speaker *speaker, SoundCue cue, int percent, Nanos now);

#endif
