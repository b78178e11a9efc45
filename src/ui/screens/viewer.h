/* Watching a replay, finished or growing. */
#ifndef PROSPECTOR_UI_SCREENS_VIEWER_H
#define PROSPECTOR_UI_SCREENS_VIEWER_H

#include "present/playback.h"
#include "ui/app.h"

typedef struct {
    bool live;           /* start at the end of what has been played so far */
    uint64_t from, upto; /* else at this frame; if `upto` is not 0, leave at that one */
    void (*take_over)(App *app, const Playback *playback); /* optional */
} Viewing;

void viewer_run(App *app, ReplayReader *reader, Viewing viewing);

#endif
