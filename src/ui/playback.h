/* A place in a timeline, and the state and view there. */
#ifndef PROSPECTOR_UI_PLAYBACK_H
#define PROSPECTOR_UI_PLAYBACK_H

#include "replay/timeline.h"

typedef struct {
    void *state;
    uint64_t frame;
    View view;
} Playback;

void playback_start(Playback *playback, const Timeline *timeline);

/* False at the end of what has arrived. */
bool playback_step(Playback *playback, const Timeline *timeline);

/* The frame may lie outside the game. */
void playback_seek(Playback *playback, const Timeline *timeline, int64_t frame);

/* A practice run of this game, with the seat in view left to the keyboard. The frames so far are
 * for the caller to repeat, once it is being recorded. */
void playback_plan_takeover(const Playback *playback, const Timeline *timeline, Run *plan);

#endif
