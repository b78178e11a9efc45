/* Adds frames to a timeline, and marks its deaths and levels. */
#include "replay/timeline.h"

#include "base/memory.h"

#include <stdlib.h>

enum { MOST_MARKS = 1024 }; /* a few lines can ask for millions of levels */

void timeline_init(Timeline *timeline, const Run *run)
{
    *timeline = (Timeline){
        .settings = run->settings, .meta = run->meta, .game = run->game, .seats = run->seats};
}

static void add_marks(Timeline *timeline, const Run *run)
{
    unsigned events = 0;
    for (int seat = 0; seat < run->seats; seat++)
        events |= run_outcome(run, seat).events;
    timeline->level_done |= events & GAME_EVENT_LEVEL_DONE;
    unsigned marked = events & GAME_EVENT_DEATH;
    if (timeline->level_done && (events & GAME_EVENT_FRESH_START)) {
        timeline->level_done = false;
        marked |= GAME_EVENT_LEVEL_DONE;
    }
    if (marked && timeline->mark_count < MOST_MARKS) {
        timeline->marks = grow_array(timeline->marks, timeline->mark_count, sizeof(TimelineEvent));
        timeline->marks[timeline->mark_count++] = (TimelineEvent){timeline->inputs.length, marked};
    }
}

void timeline_add(Timeline *timeline, const Run *run, Controls controls)
{
    control_history_add(&timeline->inputs, controls);
    add_marks(timeline, run);
}

void timeline_free(Timeline *timeline)
{
    control_history_free(&timeline->inputs);
    free(timeline->marks);
}

const TimelineEvent *timeline_find(const Timeline *timeline, unsigned event, uint64_t frame,
                                   bool forward)
{
    for (size_t i = 0; i < timeline->mark_count; i++) {
        const TimelineEvent *mark = &timeline->marks[forward ? i : timeline->mark_count - 1 - i];
        if ((mark->events & event) && (forward ? mark->frame > frame : mark->frame < frame))
            return mark;
    }
    return NULL;
}
