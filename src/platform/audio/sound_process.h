/* The process that opens the sound device and plays. It is this same program, started again with
 * SOUND_PROCESS_OPTION, because macOS allows no sound in a process that has only been forked.
 *
 * It reads messages from a socket on its standard input. It replies with a byte when the device is
 * open, and then with one for each message. */
#ifndef PROSPECTOR_PLATFORM_AUDIO_SOUND_PROCESS_H
#define PROSPECTOR_PLATFORM_AUDIO_SOUND_PROCESS_H

#include "games/sound.h"

#define SOUND_PROCESS_OPTION "--sound-process"

typedef struct {
    SoundCue cue; /* without its tune, as a pointer means nothing in another process */
    int tune, percent;
} SoundMessage;

SoundMessage sound_message(SoundCue cue, int percent);
/* Returns when the socket closes, or if there is no device. */
void sound_process_run(void);

#endif
