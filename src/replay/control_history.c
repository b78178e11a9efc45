/* Runs of controls, found again by bisection. */
#include "replay/control_history.h"

#include "base/memory.h"

#include <stdlib.h>

void tape_add(Tape *tape, Controls controls)
{
    if (tape->span_count == 0 || tape->spans[tape->span_count - 1].controls != controls)
        tape->spans = grow_array(tape->spans, tape->span_count++, sizeof(Span));
    tape->spans[tape->span_count - 1] = (Span){++tape->length, controls};
}

Controls tape_controls(const Tape *tape, uint64_t frame)
{
    size_t low = 0, high = tape->span_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (tape->spans[middle].end < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return frame > 0 && low < tape->span_count ? tape->spans[low].controls : 0;
}

Tape tape_copy(const Tape *tape)
{
    Tape copy = {.length = tape->length};
    for (; copy.span_count < tape->span_count; copy.span_count++) {
        copy.spans = grow_array(copy.spans, copy.span_count, sizeof(Span));
        copy.spans[copy.span_count] = tape->spans[copy.span_count];
    }
    return copy;
}

void tape_free(Tape *tape)
{
    free(tape->spans);
    *tape = (Tape){0};
}
