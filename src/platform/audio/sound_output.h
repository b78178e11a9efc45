/* Plays a game's sound on the speaker or, where there is none, on the terminal's bell. */
#ifndef PROSPECTOR_PLATFORM_AUDIO_SOUND_OUTPUT_H
#define PROSPECTOR_PLATFORM_AUDIO_SOUND_OUTPUT_H

#include "platform/audio/speaker.h"
#include "present/bell.h"
#include "ui/app.h"

typedef struct {
    const App *app; /* for its preferences, and whether it is muted */
    Speaker speaker;
    Bell bell;
} SoundOutput;

/* Opens or closes the speaker, as the preferences now say. */
void sound_output_set_up(SoundOutput *output);
void sound_output_close(SoundOutput *output);

/* The function of a Listener, whose context is the SoundOutput. */
void sound_output_hear(void *context, SoundCue cue);

#endif
