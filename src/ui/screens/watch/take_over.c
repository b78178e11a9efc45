/* Repeats a replay's frames in a new session, and hands that to the player. */
#include "ui/screens/watch/take_over.h"

#include "ui/dialogs/work.h"
#include "ui/screens/play/play.h"
#include "ui/screens/watch/viewer_state.h"

enum { FRAMES_PER_PROGRESS_REPORT = 4096 };

static bool repeat_frames(Session *session, const Playback *playback)
{
    const ControlHistory *inputs = &playback_timeline(playback)->inputs;
    for (uint64_t frame = 1; frame <= playback->frame; frame++) {
        if (frame % FRAMES_PER_PROGRESS_REPORT == 0 &&
            !progress_report(&task_progress, frame, playback->frame))
            return false;
        session_repeat_frame(session, control_history_controls(inputs, frame));
    }
    return true;
}

static void start_session(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    Run new_run;
    playback_set_up_takeover(&viewer->playback, &new_run);
    Session *session = session_start(&screen->app->sessions, &new_run, -1);
    if (repeat_frames(session, &viewer->playback)) {
        presenter_jump(&session->presenter, session->run.state);
        viewer->taken_over = session;
    } else {
        session_finish(session);
        session_close(session);
    }
}

static void play(Screen *screen, bool was_stopped)
{
    (void)was_stopped;
    Viewer *viewer = (Viewer *)screen;
    if (viewer->taken_over)
        play_open(screen->app, viewer->taken_over, (PlayOptions){.way_back = "Back to the replay"});
    viewer->taken_over = NULL;
}

void take_over_replay(Screen *viewer, const Playback *playback)
{
    /* One stage may be cut from a ranked game that is under way, and would lead on to its next. */
    if (viewer->app->arcade && playback_timeline(playback)->meta.kind.single_stage)
        app_notice(viewer->app, "Only a whole game can be taken over here.");
    else
        work_start(viewer, "Catching up with the replay.", start_session, play);
}
