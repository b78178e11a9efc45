/* The controls of each frame of a game, run-length encoded. A zeroed ControlHistory is empty and
 * ready for use. */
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
} ControlHistory;

void control_history_add(ControlHistory *inputs, Controls controls);
/* Returns what was held in a frame, counted from 1, or 0 for a frame outside the history. */
Controls control_history_controls(const ControlHistory *inputs, uint64_t frame);
ControlHistory control_history_copy(const ControlHistory *inputs);
void control_history_free(ControlHistory *inputs);

#endif
