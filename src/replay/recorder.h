/* Writes a game down as it runs. The text gathers in `out`, for a file or a socket to take. */
#ifndef PROSPECTOR_REPLAY_RECORDER_H
#define PROSPECTOR_REPLAY_RECORDER_H

#include "replay/meta.h"

typedef struct {
    Text out;
    const Game *game;
    int seats;
    Controls held;
    uint64_t held_frames; /* not yet written */
    int64_t until_check;  /* in frames */
    bool has_frames;      /* At least one frame has been recorded. */
    bool checked;         /* no frame has run since the last check */
} Recorder;

/* Starts on a game whose settings are already written, as when it is resumed. */
void recorder_attach(Recorder *recorder, const Game *game, int seats);
void recorder_header(Recorder *recorder, const Settings *settings, const Meta *meta);

/* Call after each frame that counted. */
void recorder_frame(Recorder *recorder, Controls controls, const void *state);

/* Writes the controls that are still being held, so that `out` has every frame so far. */
void recorder_flush(Recorder *recorder);
/* Writes a `check` line with the state's hash, unless this frame has one already. */
void recorder_check(Recorder *recorder, const void *state);
void recorder_meta(Recorder *recorder, const char *key, const char *text);
void recorder_end(Recorder *recorder, const void *state);

#endif
