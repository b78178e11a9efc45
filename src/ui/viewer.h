/* Watching a replay, finished or growing. */
#ifndef PROSPECTOR_UI_VIEWER_H
#define PROSPECTOR_UI_VIEWER_H

#include "replay/feed.h"
#include "ui/app.h"

/* With `live`, it starts at the end of what has been played so far. */
void viewer_run(App *app, Feed *feed, bool live);

/* The same for a file of our own, with any problem shown on screen. */
void viewer_open(App *app, const char *path);

#endif
