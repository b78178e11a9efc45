/* The controls of each frame of a game, kept as runs. A zeroed Tape is empty and ready for use. */
#ifndef PROSPECTOR_REPLAY_CONTROL_HISTORY_H
#define PROSPECTOR_REPLAY_CONTROL_HISTORY_H

#include "games/controls.h"

#include <stddef.h>

typedef struct {
    uint64_t end; /* the controls are held up to and including this frame */
    Controls controls;
} Span;

typedef struct {
    Span *spans;
    size_t span_count;
    uint64_t length;
} Tape;

void tape_add(Tape *tape, Controls controls);
/* What was held in a frame, counted from 1. Outside the tape that is nothing. */
Controls tape_controls(const Tape *tape, uint64_t frame);
Tape tape_copy(const Tape *tape);
void tape_free(Tape *tape);

#endif
