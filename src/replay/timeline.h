/* One game of a replay: its settings, its controls, and where its deaths and levels are. It holds
 * no state, so a file of many games costs little. */
#ifndef PROSPECTOR_REPLAY_TIMELINE_H
#define PROSPECTOR_REPLAY_TIMELINE_H

#include "replay/control_history.h"
#include "replay/run.h"

typedef struct {
    uint64_t frame;
    unsigned events;
} TimelineEvent;

typedef struct {
    Settings settings;
    Meta meta;
    const Game *game;
    int seats;
    ControlHistory inputs;
    TimelineEvent *marks; /* deaths, and as GAME_EVENT_LEVEL_DONE the starts of later levels */
    size_t mark_count;
    bool level_done;
} Timeline;

/* Starts from a run that has just begun, and is then told of each frame. */
void timeline_init(Timeline *timeline, const Run *run);
void timeline_add(Timeline *timeline, const Run *run, Controls controls);
void timeline_free(Timeline *timeline);
/* Returns the nearest mark with that event after the frame (or before it), or NULL. */
const TimelineEvent *timeline_find(const Timeline *timeline, unsigned event, uint64_t frame,
                                   bool forward);

#endif
