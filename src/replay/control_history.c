/* Stores controls as spans of frames, and finds a frame by binary search. */
#include "replay/control_history.h"

#include "base/memory.h"

#include <stdlib.h>

void control_history_add(ControlHistory *inputs, Controls controls)
{
    if (inputs->span_count == 0 || inputs->spans[inputs->span_count - 1].controls != controls)
        inputs->spans = grow_array(inputs->spans, inputs->span_count++, sizeof(Span));
    inputs->spans[inputs->span_count - 1] = (Span){++inputs->length, controls};
}

Controls control_history_controls(const ControlHistory *inputs, uint64_t frame)
{
    size_t low = 0, high = inputs->span_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (inputs->spans[middle].end < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return frame > 0 && low < inputs->span_count ? inputs->spans[low].controls : 0;
}

ControlHistory control_history_copy(const ControlHistory *inputs)
{
    ControlHistory copy = {.length = inputs->length};
    for (; copy.span_count < inputs->span_count; copy.span_count++) {
        copy.spans = grow_array(copy.spans, copy.span_count, sizeof(Span));
        copy.spans[copy.span_count] = inputs->spans[copy.span_count];
    }
    return copy;
}

void control_history_free(ControlHistory *inputs)
{
    free(inputs->spans);
    *inputs = (ControlHistory){0};
}
