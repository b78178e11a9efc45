/* Where the viewer is in its replay and how fast it is going, and the ways in which it moves. */
#ifndef PROSPECTOR_UI_SCREENS_WATCH_VIEWER_STATE_H
#define PROSPECTOR_UI_SCREENS_WATCH_VIEWER_STATE_H

#include "ui/screens/watch/viewer.h"

/* A speed is a power of two: -3 is an eighth of the game's own speed, and 6 is 64 times that. */
enum { SLOWEST_SPEED = -3, FASTEST_SPEED = 6 };

typedef struct {
    Screen screen;
    ViewerOptions options;
    Playback playback;       /* its state is NULL until the replay's first game has been read */
    ReplayReader own_reader; /* unused if the reader is the caller's */
    bool has_started, has_told_problem;

    int speed;
    bool is_paused;
    Nanos next_frame_at, last_frame_at, woken_at;

    Rect seek_bar; /* where it was last drawn */
    bool is_dragging;

    /* The arguments and results of the tasks that work_start runs. */
    int64_t seek_target;
    bool was_read_again;
    Session *taken_over;
} Viewer;

const Timeline *viewer_timeline(const Viewer *viewer);
/* How many frames the game has in this much of its own time. */
int64_t viewer_frames_in(const Viewer *viewer, Nanos time);
/* Whether every frame that has been read so far has been shown. */
bool viewer_is_at_end(const Viewer *viewer);

/* On an arcade, the watcher may be the player in another window. So a game that may still be under
 * way shows no more than its player sees, and nothing while it is hidden from them. */
bool viewer_may_show_more(const Viewer *viewer);
bool viewer_must_hide_game(const Viewer *viewer);

/* Shows the next frame one frame's time from now. Call it after any wait. */
void viewer_restart_timing(Viewer *viewer);
/* Runs the frames that are due. */
void viewer_advance(Viewer *viewer);
/* Goes to a frame, as long work. From a game's start, a negative frame is in the game before. */
void viewer_seek(Viewer *viewer, int64_t frame);

#endif
