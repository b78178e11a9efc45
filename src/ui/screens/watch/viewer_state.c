/* Plays the viewer's replay forward, and seeks in it. */
#include "ui/screens/watch/viewer_state.h"

#include "ui/dialogs/work.h"

#define LONGEST_CATCH_UP (200 * MILLISECOND)

enum { FASTEST_HEARD_SPEED = 1 };

const Timeline *viewer_timeline(const Viewer *viewer)
{
    return playback_timeline(&viewer->playback);
}

/* How long a frame is shown at the present speed. */
static Nanos viewer_frame_time(const Viewer *viewer)
{
    Nanos time = viewer_timeline(viewer)->game->frame_time;
    return viewer->speed < 0 ? time << -viewer->speed : time >> viewer->speed;
}

int64_t viewer_frames_in(const Viewer *viewer, Nanos time)
{
    return time / viewer_timeline(viewer)->game->frame_time;
}

bool viewer_is_at_end(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    return !playback->state || (playback->frame == viewer_timeline(viewer)->inputs.length &&
                                playback->game + 1 == playback->reader->game_count);
}

static bool is_unfinished_file(const Viewer *viewer)
{
    const ReplayReader *reader = viewer->playback.reader;
    return reader->fd >= 0 && !reader->script->run.ended;
}

bool viewer_may_show_more(const Viewer *viewer)
{
    if (!viewer->screen.app->arcade)
        return true;
    /* A look back, or a single stage, may be part of a game that goes on. */
    const MetaKind *kind = &viewer_timeline(viewer)->meta.kind;
    bool is_a_part = viewer->options.upto || (kind->single_stage && !kind->lesson && !kind->puzzle);
    return !is_a_part && !is_unfinished_file(viewer);
}

bool viewer_must_hide_game(const Viewer *viewer)
{
    if (!viewer->screen.app->arcade || !is_unfinished_file(viewer))
        return false;
    const Meta *meta = &viewer->playback.reader->script->run.meta;
    return meta->timing.is_paused || viewer_timeline(viewer)->inputs.length == 0;
}

void viewer_restart_timing(Viewer *viewer)
{
    viewer->next_frame_at = viewer->screen.app->now;
    if (viewer->playback.state && !viewer_timeline(viewer)->game->turn_based)
        viewer->next_frame_at += viewer_frame_time(viewer);
}

void viewer_advance(Viewer *viewer)
{
    App *app = viewer->screen.app;
    Playback *playback = &viewer->playback;
    viewer->next_frame_at = later(viewer->next_frame_at, app->now - LONGEST_CATCH_UP);
    while (viewer->next_frame_at <= app->now && !viewer_is_at_end(viewer)) {
        if (!playback->reader->closed) /* somebody who watches a live game is not idle */
            app->active_at = app->now;
        playback->presenter.pace = viewer_frame_time(viewer);
        if (!playback_step(playback, viewer->next_frame_at))
            playback_choose(playback, playback->game + 1);
        if (viewer->speed > FASTEST_HEARD_SPEED)
            presenter_silence(&playback->presenter);
        viewer->next_frame_at += viewer_frame_time(viewer);
        viewer->last_frame_at = app->now;
        if (viewer->options.upto && playback->frame == viewer->options.upto) {
            screen_close(&viewer->screen);
            return;
        }
    }
}

static void seek(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    playback_seek(&viewer->playback, viewer->seek_target, &task_progress);
}

static void finish_seeking(Screen *screen, bool was_stopped)
{
    (void)was_stopped;
    viewer_restart_timing((Viewer *)screen);
}

void viewer_seek(Viewer *viewer, int64_t frame)
{
    Playback *playback = &viewer->playback;
    if (frame < 0 && playback->frame == 0 && playback->game > 0) {
        playback_choose(playback, playback->game - 1);
        frame += (int64_t)viewer_timeline(viewer)->inputs.length + 1;
    }
    viewer->seek_target = frame;
    work_start(&viewer->screen, "Finding that place in the replay.", seek, finish_seeking);
}
