/* A place in one of a feed's games, and the state and picture there. */
#ifndef PROSPECTOR_PRESENT_PLAYBACK_H
#define PROSPECTOR_PRESENT_PLAYBACK_H

#include "present/presenter.h"
#include "replay/reader.h"

typedef struct {
    ReplayReader *reader;
    size_t game; /* an index of the feed's */
    void *state; /* NULL until a game is chosen */
    uint64_t frame;
    Presenter presenter;
    Meta meta;
} Playback;

const Timeline *playback_timeline(const Playback *playback);
void playback_choose(Playback *playback, size_t game);
/* Leaves it with no game chosen. */
void playback_stop(Playback *playback);
/* False at the end of what has arrived. */
bool playback_step(Playback *playback, Nanos now);
/* The frame may lie outside the game. If the pulse stops it, it stays where it had got to. */
void playback_seek(Playback *playback, int64_t frame, const ProgressCallback *on_progress);
/* A practice run of this game, with the seat in view left to the keyboard. The frames so far are
 * for the caller to repeat, once it is being recorded. */
void playback_plan_takeover(const Playback *playback, Run *plan);

#endif
