/* One game of a replay, kept so that any frame of it can be reached at once. */
#ifndef PROSPECTOR_REPLAY_TIMELINE_H
#define PROSPECTOR_REPLAY_TIMELINE_H

#include "replay/run.h"

typedef struct {
    uint64_t end; /* the controls are held up to and including this frame */
    Controls controls;
} Span;

typedef struct {
    uint64_t frame;
    unsigned events;
} Mark;

enum { MAX_SNAPSHOTS = 256 };

typedef struct {
    Settings settings;
    Meta meta;
    const Game *game;
    int seats;
    uint64_t length;
    Span *spans;
    Mark *marks; /* deaths, and as EVENT_LEVEL_DONE the starts of later levels */
    size_t span_count, mark_count;
    bool level_done;
    void *snapshots[MAX_SNAPSHOTS]; /* the states at each multiple of the interval */
    int snapshot_count, snapshot_limit;
    uint64_t interval;
} Timeline;

/* Starts from a run that has just begun, and is then told of each frame. */
void timeline_init(Timeline *timeline, const Run *run);
void timeline_add(Timeline *timeline, const Run *run, Controls controls);
void timeline_free(Timeline *timeline);

/* What was held in a frame, counted from 1. */
Controls timeline_controls(const Timeline *timeline, uint64_t frame);

/* Overwrites a state of this game with the one after so many frames. */
void timeline_seek(const Timeline *timeline, uint64_t frame, void *state);

/* The nearest mark with such an event after or before a frame, or NULL. */
const Mark *timeline_find(const Timeline *timeline, unsigned event, uint64_t frame, bool forward);

#endif
