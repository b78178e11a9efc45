#include "replay/timeline.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_INTERVAL = 256, SNAPSHOT_BYTES = 64 * 1024 * 1024, FEWEST_SNAPSHOTS = 8 };

void timeline_init(Timeline *timeline, const Run *run)
{
    int affordable = (int)(SNAPSHOT_BYTES / run->game->size(run->state)) / 2 * 2;
    *timeline = (Timeline){
        .settings = run->settings,
        .meta = run->meta,
        .game = run->game,
        .seats = run->seats,
        .snapshots = {game_copy(run->game, run->state)},
        .snapshot_count = 1,
        .snapshot_limit = clamp_int(affordable, FEWEST_SNAPSHOTS, MAX_SNAPSHOTS),
        .interval = FIRST_INTERVAL,
    };
}

/* When there is no more room, every other snapshot goes. */
static void take_snapshot(Timeline *timeline, const void *state)
{
    if (timeline->snapshot_count == timeline->snapshot_limit) {
        for (int i = 0; i < timeline->snapshot_count; i++)
            if (i % 2)
                free(timeline->snapshots[i]);
            else
                timeline->snapshots[i / 2] = timeline->snapshots[i];
        timeline->snapshot_count /= 2;
        timeline->interval *= 2;
    }
    timeline->snapshots[timeline->snapshot_count++] = game_copy(timeline->game, state);
}

static void add_marks(Timeline *timeline, const Run *run)
{
    unsigned events = 0;
    for (int seat = 0; seat < run->seats; seat++)
        events |= run_outcome(run, seat).events;
    timeline->level_done |= events & EVENT_LEVEL_DONE;
    unsigned marked = events & EVENT_DEATH;
    if (timeline->level_done && (events & EVENT_FRESH_START)) {
        timeline->level_done = false;
        marked |= EVENT_LEVEL_DONE;
    }
    if (marked) {
        timeline->marks = grow_array(timeline->marks, timeline->mark_count, sizeof(Mark));
        timeline->marks[timeline->mark_count++] = (Mark){timeline->length, marked};
    }
}

void timeline_add(Timeline *timeline, const Run *run, Controls controls)
{
    if (timeline->span_count == 0 || timeline->spans[timeline->span_count - 1].controls != controls)
        timeline->spans = grow_array(timeline->spans, timeline->span_count++, sizeof(Span));
    timeline->spans[timeline->span_count - 1] = (Span){++timeline->length, controls};
    add_marks(timeline, run);
    if (timeline->length % timeline->interval == 0)
        take_snapshot(timeline, run->state);
}

void timeline_free(Timeline *timeline)
{
    for (int i = 0; i < timeline->snapshot_count; i++)
        free(timeline->snapshots[i]);
    free(timeline->spans);
    free(timeline->marks);
}

Controls timeline_controls(const Timeline *timeline, uint64_t frame)
{
    size_t low = 0, high = timeline->span_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (timeline->spans[middle].end < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return frame > 0 && low < timeline->span_count ? timeline->spans[low].controls : 0;
}

void timeline_seek(const Timeline *timeline, uint64_t frame, void *state)
{
    uint64_t index = frame / timeline->interval;
    const void *snapshot = timeline->snapshots[index];
    memcpy(state, snapshot, timeline->game->size(snapshot));
    for (uint64_t at = index * timeline->interval; at < frame;)
        timeline->game->step(state, timeline_controls(timeline, ++at));
}

const Mark *timeline_find(const Timeline *timeline, unsigned event, uint64_t frame, bool forward)
{
    for (size_t i = 0; i < timeline->mark_count; i++) {
        const Mark *mark = &timeline->marks[forward ? i : timeline->mark_count - 1 - i];
        if ((mark->events & event) && (forward ? mark->frame > frame : mark->frame < frame))
            return mark;
    }
    return NULL;
}
