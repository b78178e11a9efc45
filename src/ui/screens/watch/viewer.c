/* The viewer's screen. It reads the replay as that grows, and plays what it has read. */
#include "ui/screens/watch/viewer.h"

#include "ui/dialogs/dialog.h"
#include "ui/dialogs/work.h"
#include "ui/screens/watch/seek_bar.h"
#include "ui/screens/watch/viewer_commands.h"
#include "ui/sound.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

#define FASTEST_PICTURES (20 * MILLISECOND)
#define LOOK_FOR_MORE (50 * MILLISECOND)
#define LOOK_WHILE_STOPPED (500 * MILLISECOND)
#define READ_AHEAD (SECOND * 3600 * 4) /* of a pipe, which may never end */
#define OWN_REPLAY_NAME "the replay"

static bool is_running(const Viewer *viewer)
{
    return !viewer->is_paused && !viewer->is_dragging && app_fits(viewer->screen.app);
}

static bool wants_from_pipe(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    if (playback->reader->is_file || playback->reader->closed)
        return false;
    return !playback->state || (int64_t)(viewer_timeline(viewer)->inputs.length - playback->frame) <
                                   viewer_frames_in(viewer, READ_AHEAD);
}

static bool can_read(const Viewer *viewer)
{
    const ReplayReader *reader = viewer->playback.reader;
    return (reader->is_file || wants_from_pipe(viewer)) && replay_reader_has_more(reader);
}

static void read_replay(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    viewer->was_read_again = replay_reader_read(viewer->playback.reader, &task_progress);
}

/* Chooses the game and the frame to start at. */
static void begin(Viewer *viewer)
{
    Playback *playback = &viewer->playback;
    const ViewerOptions *options = &viewer->options;
    playback_choose(playback, options->is_live ? playback->reader->game_count - 1 : 0);
    viewer_restart_timing(viewer);
    if (options->ghost && !playback->presenter.ghost.state)
        app_notice(viewer->screen.app, "The ghost did not play this level and map.");
    if (options->is_live || options->from)
        viewer_seek(viewer, options->is_live ? INT64_MAX : (int64_t)options->from);
}

/* A replay that is refused as it opens is not shown. A later fault leaves what came before it. */
static void take_what_was_read(Screen *screen, bool was_stopped)
{
    Viewer *viewer = (Viewer *)screen;
    Playback *playback = &viewer->playback;
    const ReplayReader *reader = playback->reader;
    const Script *script = reader->script;
    bool is_refused = !viewer->has_started && script->status == STATUS_REFUSED;
    viewer->has_started = true;
    if (was_stopped || is_refused || (reader->closed && reader->game_count == 0)) {
        screen_close(screen);
        if (!was_stopped && reader == &viewer->own_reader)
            dialog_tell(screen->app, "Cannot watch", script->problem.text);
        return;
    }
    if (script->status != STATUS_OK && !viewer->has_told_problem) {
        app_notice(screen->app, script->problem.text);
        viewer->has_told_problem = true;
    }
    if (viewer->was_read_again && playback->state) {
        int64_t frame = (int64_t)playback->frame;
        playback_stop(playback);
        if (playback->game < reader->game_count) {
            playback_choose(playback, playback->game);
            viewer_seek(viewer, frame);
        }
    }
    if (!playback->state && reader->game_count > 0)
        begin(viewer);
}

static void read_more(Viewer *viewer)
{
    work_start(&viewer->screen, "Reading the replay.", read_replay, take_what_was_read);
}

static void start(Viewer *viewer)
{
    if (viewer->playback.reader->is_file)
        read_more(viewer);
    else
        take_what_was_read(&viewer->screen, false);
}

static void take_time(Viewer *viewer)
{
    App *app = viewer->screen.app;
    viewer->woken_at = app->now;
    if (viewer_is_at_end(viewer)) /* frames that come late are not hurried */
        viewer->next_frame_at = later(viewer->next_frame_at, app->now);
    if (can_read(viewer))
        read_more(viewer);
    if (screens_top(app) == &viewer->screen && is_running(viewer))
        viewer_advance(viewer);
}

static void take_event(Screen *screen, const Event *event)
{
    Viewer *viewer = (Viewer *)screen;
    if (event->kind == EVENT_SHOWN && !viewer->has_started) {
        start(viewer);
    } else if (event->kind == EVENT_SHOWN) {
        viewer->is_dragging = false;
        viewer_restart_timing(viewer);
    } else if (event->kind == EVENT_WAKE) {
        take_time(viewer);
    } else if (event->kind == EVENT_MOUSE && !event_wheel(event) && viewer->playback.state) {
        seek_bar_take_mouse(viewer, event->mouse);
    } else if (event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS) {
        viewer_take_other_key(viewer, event->key.code);
    }
}

static Wake wake(const Screen *screen)
{
    const Viewer *viewer = (const Viewer *)screen;
    const ReplayReader *reader = viewer->playback.reader;
    Nanos at = NEVER;
    if (is_running(viewer) && !viewer_is_at_end(viewer))
        at = later(viewer->next_frame_at,
                   viewer->last_frame_at + (viewer->speed > 0 ? FASTEST_PICTURES : 0));
    const Run *run = &reader->script->run;
    if (is_running(viewer) && reader->is_file && !reader->closed) {
        bool is_stopped = run->ended || run->meta.timing.is_paused;
        at = earlier(at, viewer->woken_at + (is_stopped ? LOOK_WHILE_STOPPED : LOOK_FOR_MORE));
    }
    if (viewer->playback.state && app_fits(screen->app))
        at = earlier(at, presenter_due(&viewer->playback.presenter, screen->app->now));
    return (Wake){at, wants_from_pipe(viewer) ? reader->fd : -1};
}

static void draw(Screen *screen, Canvas *canvas)
{
    Viewer *viewer = (Viewer *)screen;
    Playback *playback = &viewer->playback;
    if (!playback->state || viewer_must_hide_game(viewer)) {
        draw_line_centred(canvas, row_of(canvas_bounds(canvas), canvas->height / 2), STYLE_BRIGHT,
                          playback->state ? "Waiting for the player."
                                          : "Waiting for the replay to begin.");
        footer_draw(screen, canvas);
        canvas->hint_area = screen->key_bar.area;
        return;
    }
    /* A bitmap is left just as it would be exported, so the keys stand beside the bar instead. */
    bool is_on_top = screen == screens_top(screen->app);
    playback->presenter.view.text.fit_hint = NULL;
    if (is_on_top && !canvas->sprite_layer)
        key_bar_show_in(screen, &playback->presenter.view);
    /* Flicker is timed by the game's clock, so a faster replay would flash. */
    bool was_calm = canvas->display.calm;
    canvas->display.calm |= viewer->speed > 0;
    presenter_draw(&playback->presenter, playback->state, playback->state, screen->app->now,
                   canvas);
    canvas->display.calm = was_calm;
    seek_bar_draw(viewer, canvas, is_on_top && canvas->hint_area.width == 0);
}

static void release(Screen *screen)
{
    Viewer *viewer = (Viewer *)screen;
    sound_stop(screen->app);
    if (viewer->taken_over) /* the player quit just as it became ready */
        session_close(viewer->taken_over);
    playback_stop(&viewer->playback);
    if (viewer->playback.reader == &viewer->own_reader)
        replay_reader_close(&viewer->own_reader);
}

static const ScreenType viewer_type = {
    .name = "Replay viewer",
    .about = "The bar shows where you are in the replay. On it, x is a death and ┼ is a new level. "
             "Click or drag it to move, or press 0 to 9 to go that many tenths of the way. Beside "
             "it are the controls that the player was holding.",
    .commands = viewer_commands,
    .take_event = take_event,
    .draw = draw,
    .wake = wake,
    .release = release,
    .has_own_keys = true,
    .draws_key_bar = true,
};

/* A NULL reader stands for the viewer's own, which the caller then opens. */
static Viewer *open_viewer(App *app, ReplayReader *reader, ViewerOptions options)
{
    Viewer *viewer = screen_open(app, &viewer_type, sizeof *viewer);
    viewer->options = options;
    viewer->playback = (Playback){.reader = reader ? reader : &viewer->own_reader,
                                  .presenter.listener = app->listener,
                                  .ghost = options.ghost};
    return viewer;
}

void viewer_open_reader(App *app, ReplayReader *reader, ViewerOptions options)
{
    open_viewer(app, reader, options);
}

void viewer_open_file(App *app, const char *path, ViewerOptions options)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        dialog_tell(app, "Cannot watch",
                    errno == ENOENT
                        ? "That replay is no longer there."
                        : phrase_of("The replay cannot be opened: %s", strerror(errno)).text);
        return;
    }
    options.is_live = recording_is_live(path);
    replay_reader_open(&open_viewer(app, NULL, options)->own_reader, fd, OWN_REPLAY_NAME);
}

void viewer_open_text(App *app, const Text *replay, ViewerOptions options)
{
    replay_reader_open_text(&open_viewer(app, NULL, options)->own_reader, replay, OWN_REPLAY_NAME);
}
