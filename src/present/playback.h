/* A position in one of a replay's games, with the state and the presenter at that position. */
#ifndef PROSPECTOR_PRESENT_PLAYBACK_H
#define PROSPECTOR_PRESENT_PLAYBACK_H

#include "present/presenter.h"
#include "replay/extract.h"
#include "replay/reader.h"

typedef struct {
    ReplayReader *reader;
    size_t game; /* an index into reader->games */
    void *state; /* NULL until a game is chosen */
    uint64_t frame;
    Presenter presenter;
    Meta meta;
    const AttemptList *ghost; /* optional: another replay, whose attempts are shown as ghosts */
} Playback;

const Timeline *playback_timeline(const Playback *playback);
/* Goes to the start of the reader's game with this index. */
void playback_choose(Playback *playback, size_t game);
/* Frees the state, and leaves no game chosen. */
void playback_stop(Playback *playback);
/* Runs one frame. Returns false if no more frames have been read. */
bool playback_step(Playback *playback, Nanos now);
/* Goes to the frame, or to the nearest end of the game if the frame is outside it. If `on_progress`
 * stops the seek, the playback stays where it had got to. */
void playback_seek(Playback *playback, int64_t frame, const ProgressCallback *on_progress);
/* Sets up a practice run of this game, in which the keyboard has the seat that is being watched and
 * bots have the rest. The caller must repeat the frames so far, once it is recording. */
void playback_set_up_takeover(const Playback *playback, Run *new_run);

#endif
