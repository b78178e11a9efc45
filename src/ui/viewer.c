#include "ui/viewer.h"

#include "base/numbers.h"
#include "ui/menu.h"
#include "ui/panel.h"
#include "ui/play.h"
#include "ui/viewer_bar.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FASTEST_PICTURES (20 * MILLISECOND)
#define LOOK_FOR_MORE (50 * MILLISECOND)
#define LONGEST_CATCH_UP (200 * MILLISECOND)
#define READ_AHEAD (SECOND * 3600 * 4) /* of a pipe, which may never end */
#define BEFORE_A_DEATH (2 * SECOND)

enum { SLOWEST = -3, FASTEST = 6 }; /* powers of two */

typedef struct {
    App *app;
    Feed *feed;
    size_t game; /* an index of the feed's */
    Playback playback;
    int speed;
    bool paused, done, told_of_problem, asking_time;
    char time[12];
    Nanos due, stepped_at;
} Viewer;

static const Timeline *timeline_of(const Viewer *viewer)
{
    return &viewer->feed->games[viewer->game];
}

static Nanos frame_time(const Viewer *viewer)
{
    Nanos time = timeline_of(viewer)->game->frame_time;
    return viewer->speed < 0 ? time << -viewer->speed : time >> viewer->speed;
}

static int64_t frames_in(const Viewer *viewer, Nanos time)
{
    return time / timeline_of(viewer)->game->frame_time;
}

static bool at_end(const Viewer *viewer)
{
    return !viewer->playback.state || (viewer->playback.frame == timeline_of(viewer)->length &&
                                       viewer->game + 1 == viewer->feed->game_count);
}

static void draw(Viewer *viewer)
{
    Canvas *canvas = viewer->app->canvas;
    Playback *playback = &viewer->playback;
    canvas_clear(canvas);
    if (!playback->state) {
        draw_keys_centred(canvas, canvas_bounds(canvas), canvas->height / 2,
                          "waiting for the replay;  [q] quits");
    } else if (app_fits(viewer->app)) {
        const Timeline *timeline = timeline_of(viewer);
        Nanos left = viewer->paused ? 0 : later(viewer->due - clock_now(), 0);
        int linger = timeline->game->outcome(playback->state, playback->view.seat).linger_ms;
        playback->view.remaining_ms = (int)(linger * left / frame_time(viewer));
        playback->view.hint = canvas->width < 2 * LEAST_WIDTH
                                  ? "? keys"
                                  : "space pause  ◄► seek  t take over  ? keys";
        meta_name_seats(&timeline->meta, &playback->view);
        timeline->game->draw(playback->state, &playback->view, canvas);

        char status[16];
        bool ended =
            at_end(viewer) && (viewer->feed->closed || clock_now() - viewer->stepped_at > SECOND);
        snprintf(status, sizeof status, viewer->speed < 0 ? "► 1/%d" : "► %dx",
                 1 << abs(viewer->speed));
        if (viewer->asking_time)
            viewer_bar_ask(canvas, "Go to MINUTES:SECONDS ", viewer->time);
        else
            viewer_bar_draw(canvas, timeline, playback,
                            viewer->paused ? "paused"
                            : ended        ? "the end"
                                           : status);
    }
    app_show(viewer->app);
}

static void show_keys(App *app)
{
    static const char *const lines[] = {
        "[space]      pause, or go on",
        "[, .]        a frame back, forward",
        "[↓ ↑]        slower, faster",
        "[← →]        5 seconds",
        "[PgUp PgDn]  a minute",
        "[Home End]   the start, the end",
        "[0] to [9]     tenths of the way",
        "[g]          go to a time",
        "[b n]        last, next death",
        "[o p]        last, next level",
        "[v]          the whole map",
        "[Tab]        another seat",
        "[t]          take over, as practice",
        "[m]          mute",
        "[q]          leave",
    };
    do {
        canvas_clear(app->canvas);
        Rect inside = draw_panel(app->canvas, LEAST_WIDTH - 4, COUNT_OF(lines) + 2, "WATCHING");
        for (int i = 0; i < COUNT_OF(lines); i++)
            draw_keys(app->canvas, inside.x + 1, inside.y + 1 + i, lines[i]);
    } while (app_show_page(app));
}

static void choose_game(Viewer *viewer, size_t game)
{
    viewer->game = game;
    playback_start(&viewer->playback, timeline_of(viewer));
}

static void seek(Viewer *viewer, int64_t frame)
{
    if (frame < 0 && viewer->playback.frame == 0 && viewer->game > 0) {
        choose_game(viewer, viewer->game - 1);
        frame += (int64_t)timeline_of(viewer)->length + 1;
    }
    playback_seek(&viewer->playback, timeline_of(viewer), frame);
    app_hush(viewer->app);
    viewer->playback.view.caption = NULL;
    viewer->due = clock_now() + (timeline_of(viewer)->game->turn_based ? 0 : frame_time(viewer));
}

/* A death is shown from just before it. Going back skips a mark that has only just been passed. */
static void jump(Viewer *viewer, unsigned event, bool forward)
{
    int64_t lead = event == EVENT_DEATH ? frames_in(viewer, BEFORE_A_DEATH) : 0;
    int64_t from =
        (int64_t)viewer->playback.frame + lead - (forward ? 0 : frames_in(viewer, SECOND));
    const Mark *mark = timeline_find(timeline_of(viewer), event, (uint64_t)later(from, 0), forward);
    if (mark)
        seek(viewer, later((int64_t)mark->frame - lead, 0));
    else if (!forward && event == EVENT_LEVEL_DONE)
        seek(viewer, 0);
    else
        app_notice(viewer->app,
                   event == EVENT_DEATH ? "No more deaths that way" : "No later level");
}

static void take_over(Viewer *viewer)
{
    const Timeline *timeline = timeline_of(viewer);
    if (timeline->game->outcome(viewer->playback.state, 0).over) {
        app_notice(viewer->app, "The game is over here: go back a little first");
        return;
    }
    Run plan;
    playback_plan_takeover(&viewer->playback, timeline, &plan);
    Session *session = session_start(viewer->app, &plan, -1);
    for (uint64_t frame = 1; frame <= viewer->playback.frame; frame++)
        run_repeat_frame(&session->run, timeline_controls(timeline, frame));
    play_run(viewer->app, session, START_READY);
    viewer->paused = true;
}

static void type_time(Viewer *viewer, int code)
{
    size_t length = strlen(viewer->time);
    if (code == K_ENTER && length > 0) {
        int64_t seconds = 0;
        for (char *part = viewer->time; *part; part += *part != '\0')
            seconds = 60 * seconds + strtol(part, &part, 10);
        seek(viewer, frames_in(viewer, earlier(seconds, INT32_MAX) * SECOND));
    } else if (code == K_BACKSPACE && length > 0) {
        viewer->time[length - 1] = '\0';
    } else if (code < K_BACKSPACE && strchr("0123456789:;.", code) &&
               length + 1 < sizeof viewer->time) {
        viewer->time[length] = (char)(code >= '0' && code <= '9' ? code : ':');
    }
    viewer->asking_time = code != K_ENTER && code != K_ESCAPE;
}

static void take_key(Viewer *viewer, int code)
{
    View *view = &viewer->playback.view;
    int64_t frame = (int64_t)viewer->playback.frame;
    int64_t length = (int64_t)timeline_of(viewer)->length;
    switch (code) {
    case ' ':
        viewer->paused = !viewer->paused;
        seek(viewer, frame);
        break;
    case ',':
    case '.':
        viewer->paused = true;
        seek(viewer, code == '.' ? frame + 1 : frame - 1);
        break;
    case K_UP:
    case '+':
    case '=':
    case K_DOWN:
    case '-':
        viewer->speed =
            clamp_int(viewer->speed + (code == K_DOWN || code == '-' ? -1 : 1), SLOWEST, FASTEST);
        break;
    case K_LEFT:
    case K_RIGHT:
        seek(viewer, frame + frames_in(viewer, (code == K_LEFT ? -5 : 5) * SECOND));
        break;
    case K_PAGE_UP:
    case K_PAGE_DOWN:
        seek(viewer, frame + frames_in(viewer, (code == K_PAGE_UP ? -60 : 60) * SECOND));
        break;
    case K_HOME:
    case K_END:
        seek(viewer, code == K_HOME ? 0 : length);
        break;
    case 'g':
        viewer->asking_time = true;
        memset(viewer->time, 0, sizeof viewer->time);
        break;
    case 'b':
    case 'n':
        jump(viewer, EVENT_DEATH, code == 'n');
        break;
    case 'o':
    case 'p':
        jump(viewer, EVENT_LEVEL_DONE, code == 'p');
        break;
    case 'v':
        view->whole_map = !view->whole_map;
        break;
    case K_TAB:
        view->seat = (view->seat + 1) % timeline_of(viewer)->seats;
        break;
    case 't':
        take_over(viewer);
        break;
    case 'm':
        app_toggle_mute(viewer->app);
        break;
    case '?':
    case '/':
        show_keys(viewer->app);
        viewer->due = clock_now();
        break;
    default:
        if (code >= '0' && code <= '9')
            seek(viewer, length * (code - '0') / 10);
    }
}

static void advance(Viewer *viewer)
{
    Nanos now = clock_now();
    viewer->due = later(viewer->due, now - LONGEST_CATCH_UP);
    while (viewer->due <= now && !at_end(viewer)) {
        Playback *playback = &viewer->playback;
        if (!playback_step(playback, timeline_of(viewer)))
            choose_game(viewer, viewer->game + 1);
        Sound sound =
            timeline_of(viewer)->game->outcome(playback->state, playback->view.seat).sound;
        playback->view.caption = viewer->speed <= 1 ? app_hear(viewer->app, sound) : NULL;
        viewer->due += frame_time(viewer);
        viewer->stepped_at = now;
    }
}

static void take_stock(Viewer *viewer, bool rebuilt)
{
    const Feed *feed = viewer->feed;
    if (rebuilt && viewer->game >= feed->game_count) {
        free(viewer->playback.state);
        viewer->playback.state = NULL;
    } else if (rebuilt && viewer->playback.state) {
        int64_t frame = (int64_t)viewer->playback.frame;
        choose_game(viewer, viewer->game);
        seek(viewer, frame);
    }
    if (!viewer->playback.state && feed->game_count > 0)
        choose_game(viewer, 0);
    viewer->done |= feed->closed && feed->game_count == 0;
    if (feed->script->status != STATUS_OK && !viewer->told_of_problem) {
        app_notice(viewer->app, feed->script->problem.text);
        viewer->told_of_problem = true;
    }
}

static Input wait_for_input(Viewer *viewer)
{
    const Feed *feed = viewer->feed;
    Nanos now = clock_now(), wake = NEVER;
    bool running = !viewer->paused && !viewer->asking_time && app_fits(viewer->app);
    if (running && viewer->playback.state && timeline_of(viewer)->game->turn_based &&
        viewer->due > now)
        wake = now + FASTEST_PICTURES;
    else if (running && !at_end(viewer))
        wake = frame_time(viewer) < FASTEST_PICTURES ? now + FASTEST_PICTURES : viewer->due;
    if (running && feed->is_file && !feed->closed)
        wake = earlier(wake, now + LOOK_FOR_MORE);
    if (now < viewer->app->notice_until)
        wake = earlier(wake, viewer->app->notice_until);
    bool hungry =
        !viewer->playback.state || (int64_t)(timeline_of(viewer)->length - viewer->playback.frame) <
                                       frames_in(viewer, READ_AHEAD);
    return app_wait(viewer->app, wake, !feed->is_file && !feed->closed && hungry ? feed->fd : -1);
}

void viewer_run(App *app, Feed *feed, bool live)
{
    Viewer viewer = {.app = app, .feed = feed, .due = clock_now()};
    take_stock(&viewer, false);
    if (live && viewer.playback.state)
        seek(&viewer, (int64_t)timeline_of(&viewer)->length);
    while (!viewer.done && !app->quitting) {
        draw(&viewer);
        Input input = wait_for_input(&viewer);
        bool starved = at_end(&viewer);
        if (!feed->closed && (feed->is_file || input.kind == INPUT_READABLE))
            take_stock(&viewer, feed_read(feed));
        if (starved && !at_end(&viewer))
            viewer.due = later(viewer.due, clock_now());

        int code = pressed(input);
        if (code && viewer.asking_time)
            type_time(&viewer, code);
        else if (code == 'q' || code == K_ESCAPE)
            viewer.done = true;
        else if (code && viewer.playback.state)
            take_key(&viewer, code);
        if (!viewer.paused && !viewer.asking_time && app_fits(app))
            advance(&viewer);
    }
    app_hush(app);
    free(viewer.playback.state);
}

void viewer_open(App *app, const char *path)
{
    int fd = open(path, O_RDONLY);
    if (fd < 0) {
        message_run(app, "SORRY", "That replay is no longer there.");
        return;
    }
    Feed feed;
    feed_open(&feed, fd, "the replay");
    feed_read(&feed);
    viewer_run(app, &feed, recording_is_live(path));
    feed_close(&feed);
}
