/* Shows a replay, finished or still growing. */
#ifndef PROSPECTOR_UI_SCREENS_WATCH_VIEWER_H
#define PROSPECTOR_UI_SCREENS_WATCH_VIEWER_H

#include "present/playback.h"
#include "ui/app.h"

typedef struct {
    uint64_t from, upto; /* the frame to start at; if `upto` is not 0, the viewer closes there */
    /* Optional: starts a practice game from the frame in view. See take_over.h. */
    void (*take_over)(Screen *viewer, const Playback *playback);
    bool is_live; /* start at the end of what has been played so far */
    const AttemptList
        *ghost; /* optional: a replay to show as a ghost; it must outlast the viewer */
} ViewerOptions;

/* One of the program's own files. If somebody is playing it now, the viewer starts at its end. */
void viewer_open_file(App *app, const char *path, ViewerOptions options);
/* The text is copied. */
void viewer_open_text(App *app, const Text *replay, ViewerOptions options);
/* The reader stays the caller's, and must outlast the viewer. If the replay is refused, the viewer
 * closes without a word, and the reason is in the reader's script. */
void viewer_open_reader(App *app, ReplayReader *reader, ViewerOptions options);

#endif
