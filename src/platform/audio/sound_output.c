/* Chooses between the speaker and the bell. */
#include "platform/audio/sound_output.h"

#include <stdlib.h>

/* A remote player cannot hear the sound device of the machine that they have logged in to. */
static bool wants_speaker(const App *app)
{
    const int *values = app->preferences.values;
    if (values[PREFER_SOUND] == SOUND_OFF || app->arcade)
        return false;
    bool is_remote = getenv("SSH_CONNECTION") || getenv("SSH_CLIENT") || getenv("SSH_TTY");
    return values[PREFER_SPEAKER] == AUTOMATIC ? !is_remote : values[PREFER_SPEAKER];
}

void sound_output_set_up(SoundOutput *output)
{
    if (wants_speaker(output->app))
        speaker_open(&output->speaker);
    else
        speaker_close(&output->speaker);
}

void sound_output_close(SoundOutput *output)
{
    speaker_close(&output->speaker);
}

void sound_output_hear(void *context, SoundCue cue)
{
    SoundOutput *output = context;
    const int *values = output->app->preferences.values;
    Nanos now = clock_now();
    if (output->app->muted || values[PREFER_SOUND] == SOUND_OFF)
        cue = (SoundCue){.sound.effect = EFFECT_NONE, .cuts_short = true};
    bool played = speaker_play(&output->speaker, cue, values[PREFER_VOLUME], now);
    bell_hear(&output->bell, cue.sound, played ? SOUND_OFF : (SoundLevel)values[PREFER_SOUND], now);
}
