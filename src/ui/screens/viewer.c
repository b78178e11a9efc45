/* The viewer's loop and keys. */
#include "ui/screens/viewer.h"

#include "base/numbers.h"
#include "ui/screens/viewer_bar.h"
#include "ui/widgets/panel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FASTEST_PICTURES (20 * MILLISECOND)
#define LOOK_FOR_MORE (50 * MILLISECOND)
#define LOOK_FOR_NEXT_GAME (500 * MILLISECOND)
#define LONGEST_CATCH_UP (200 * MILLISECOND)
#define READ_AHEAD (SECOND * 3600 * 4) /* of a pipe, which may never end */
#define BEFORE_A_DEATH (2 * SECOND)

enum { SLOWEST = -3, FASTEST = 6, FASTEST_HEARD = 1 }; /* powers of two */

typedef struct {
    App *app;
    ReplayReader *reader;
    Viewing viewing;
    Keymap keymap;
    Hint hint, short_hint;
    Playback playback;
    int speed;
    bool paused, done, told_of_problem, asking_time;
    char time[12];
    Nanos due, stepped_at;
} Viewer;

static const Timeline *timeline_of(const Viewer *viewer)
{
    return playback_timeline(&viewer->playback);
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
    return !viewer->playback.state ||
           (viewer->playback.frame == timeline_of(viewer)->inputs.length &&
            viewer->playback.game + 1 == viewer->reader->game_count);
}

static void draw(Viewer *viewer)
{
    Canvas *canvas = viewer->app->canvas;
    Playback *playback = &viewer->playback;
    canvas_clear(canvas);
    if (!playback->state) {
        draw_keys_centred(canvas, canvas_bounds(canvas), canvas->height / 2,
                          keymap_hint(&viewer->keymap, "waiting for the replay;  {q} quits").text);
    } else if (app_fits(viewer->app)) {
        /* A bitmap is left just as it would be exported. */
        playback->presenter.view.text.hint =
            canvas->sprite_layer
                ? NULL
                : (canvas->width < 2 * LEAST_WIDTH ? &viewer->short_hint : &viewer->hint)->text;
        presenter_draw(&playback->presenter, playback->state, playback->state, clock_now(), canvas);

        char status[16];
        bool ended =
            at_end(viewer) && (viewer->reader->closed || viewer->reader->script->run.ended ||
                               clock_now() - viewer->stepped_at > SECOND);
        snprintf(status, sizeof status, viewer->speed < 0 ? "► 1/%d" : "► %dx",
                 1 << abs(viewer->speed));
        if (viewer->asking_time)
            viewer_bar_ask(canvas, "Go to MINUTES:SECONDS ", viewer->time);
        else
            viewer_bar_draw(canvas, playback,
                            viewer->paused ? "paused"
                            : ended        ? "the end"
                                           : status,
                            canvas->sprite_layer ? viewer->short_hint.text : "");
    }
    app_show(viewer->app);
}

static void show_keys(const Viewer *viewer)
{
    static const char *const lines[][2] = {
        {"{fire}", "pause, or go on"},
        {"{,} {.}", "a frame back, forward"},
        {"[↓ ↑]", "slower, faster"},
        {"[← →]", "5 seconds"},
        {"[PgUp PgDn]", "a minute"},
        {"[Home End]", "the start, the end"},
        {"[0] to [9]", "tenths of the way"},
        {"{g}", "go to a time"},
        {"{b} {n}", "last, next death"},
        {"{o} {p}", "last, next level"},
        {"{v}", "the whole map"},
        {"[Tab]", "next seat; small map"},
        {"{c}", NULL}, /* the game says */
        {"{t}", "take over, as practice"},
        {"{mute}", "mute"},
        {"{q}", "leave"},
    };
    enum { KEYS_WIDTH = 13 };
    App *app = viewer->app;
    do {
        canvas_clear(app->canvas);
        Rect inside = draw_panel(app->canvas, LEAST_WIDTH - 4, COUNT_OF(lines) + 2, "WATCHING");
        for (int i = 0, y = inside.y + 1; i < COUNT_OF(lines); i++) {
            const char *use = lines[i][1] ? lines[i][1] : timeline_of(viewer)->game->info->insight;
            if (!use || (strcmp(lines[i][0], "{t}") == 0 && !viewer->viewing.take_over))
                continue;
            draw_keys(app->canvas, inside.x + 1, y,
                      keymap_hint(&viewer->keymap, "%s", lines[i][0]).text);
            canvas_text(app->canvas, inside.x + KEYS_WIDTH, y++, STYLE_TEXT, use);
        }
    } while (app_show_page(app));
}

static void seek(Viewer *viewer, int64_t frame)
{
    if (frame < 0 && viewer->playback.frame == 0 && viewer->playback.game > 0) {
        playback_choose(&viewer->playback, viewer->playback.game - 1);
        frame += (int64_t)timeline_of(viewer)->inputs.length + 1;
    }
    playback_seek(&viewer->playback, frame, &viewer->app->on_progress);
    viewer->due = clock_now() + (timeline_of(viewer)->game->turn_based ? 0 : frame_time(viewer));
}

/* A death is shown from just before it. Going back skips a mark that has only just been passed. */
static void jump(Viewer *viewer, unsigned event, bool forward)
{
    int64_t lead = event == GAME_EVENT_DEATH ? frames_in(viewer, BEFORE_A_DEATH) : 0;
    int64_t from =
        (int64_t)viewer->playback.frame + lead - (forward ? 0 : frames_in(viewer, SECOND));
    const TimelineEvent *mark =
        timeline_find(timeline_of(viewer), event, (uint64_t)later(from, 0), forward);
    if (mark)
        seek(viewer, later((int64_t)mark->frame - lead, 0));
    else if (!forward && event == GAME_EVENT_LEVEL_DONE)
        seek(viewer, 0);
    else
        app_notice(viewer->app,
                   event == GAME_EVENT_DEATH ? "No more deaths that way" : "No later level");
}

static void take_over(Viewer *viewer)
{
    if (!viewer->viewing.take_over)
        return;
    if (timeline_of(viewer)->game->outcome(viewer->playback.state, 0).over) {
        app_notice(viewer->app, "The game is over here: go back a little first");
        return;
    }
    viewer->viewing.take_over(viewer->app, &viewer->playback);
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

/* The usual key for what this one does here. The arrows and the like are always themselves. */
static int meaning_of(const Viewer *viewer, int code)
{
    Binding binding = keymap_find(&viewer->keymap, code);
    if (binding.command)
        return binding.command;
    if ((code >= K_UP && code <= K_PAGE_DOWN) || code == K_ESCAPE || code == K_TAB)
        return code;
    if (binding.action == ACT_FIRE || binding.action == ACT_MUTE || binding.action == ACT_HELP)
        return code == '0'                  ? code
               : binding.action == ACT_FIRE ? ' '
               : binding.action == ACT_MUTE ? 'm'
                                            : '?';
    return code < K_BACKSPACE && strchr("0123456789+=-", code) ? code : 0;
}

static void take_key(Viewer *viewer, int code)
{
    View *view = &viewer->playback.presenter.view;
    int64_t frame = (int64_t)viewer->playback.frame;
    int64_t length = (int64_t)timeline_of(viewer)->inputs.length;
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
        jump(viewer, GAME_EVENT_DEATH, code == 'n');
        break;
    case 'o':
    case 'p':
        jump(viewer, GAME_EVENT_LEVEL_DONE, code == 'p');
        break;
    case 'v':
        view->options.whole_map = !view->options.whole_map;
        break;
    case 'c':
        view->options.insight =
            (view->options.insight + 1) % (timeline_of(viewer)->game->info->insights + 1);
        break;
    case K_TAB:
        view->seat = (view->seat + 1) % timeline_of(viewer)->seats;
        view->options.small_map ^= timeline_of(viewer)->seats == 1;
        break;
    case 't':
        take_over(viewer);
        break;
    case 'm':
        app_toggle_mute(viewer->app);
        break;
    case '?':
        show_keys(viewer);
        viewer->due = clock_now();
        break;
    default:
        if (code >= '0' && code <= '9')
            seek(viewer, length * (code - '0') / 10);
    }
}

static void advance(Viewer *viewer)
{
    Playback *playback = &viewer->playback;
    Nanos now = clock_now();
    viewer->due = later(viewer->due, now - LONGEST_CATCH_UP);
    while (viewer->due <= now && !at_end(viewer) && clock_now() < now + LONGEST_CATCH_UP) {
        if (!viewer->reader->closed) /* a spectator is not idle */
            app_note_activity(viewer->app);
        playback->presenter.pace = frame_time(viewer);
        if (!playback_step(playback, viewer->due))
            playback_choose(playback, playback->game + 1);
        if (viewer->speed > FASTEST_HEARD)
            presenter_silence(&playback->presenter);
        viewer->due += frame_time(viewer);
        viewer->stepped_at = now;
        viewer->done |= viewer->viewing.upto && playback->frame == viewer->viewing.upto;
    }
}

static void catch_up_with_feed(Viewer *viewer, bool rebuilt)
{
    const ReplayReader *reader = viewer->reader;
    if (rebuilt && viewer->playback.game >= reader->game_count) {
        playback_stop(&viewer->playback);
    } else if (rebuilt && viewer->playback.state) {
        int64_t frame = (int64_t)viewer->playback.frame;
        playback_choose(&viewer->playback, viewer->playback.game);
        seek(viewer, frame);
    }
    if (!viewer->playback.state && reader->game_count > 0)
        playback_choose(&viewer->playback, 0);
    viewer->done |= reader->closed && reader->game_count == 0;
    if (reader->script->status != STATUS_OK && !viewer->told_of_problem) {
        app_notice(viewer->app, reader->script->problem.text);
        viewer->told_of_problem = true;
    }
}

static Input wait_for_input(Viewer *viewer)
{
    const ReplayReader *reader = viewer->reader;
    Nanos now = clock_now(), wake = NEVER;
    bool running = !viewer->paused && !viewer->asking_time && app_fits(viewer->app);
    if (running && !at_end(viewer))
        wake = frame_time(viewer) < FASTEST_PICTURES ? now + FASTEST_PICTURES : viewer->due;
    if (running && reader->is_file && !reader->closed)
        wake =
            earlier(wake, now + (reader->script->run.ended ? LOOK_FOR_NEXT_GAME : LOOK_FOR_MORE));
    if (viewer->playback.state && app_fits(viewer->app))
        wake = earlier(wake, presenter_due(&viewer->playback.presenter, now));
    bool hungry = !viewer->playback.state ||
                  (int64_t)(timeline_of(viewer)->inputs.length - viewer->playback.frame) <
                      frames_in(viewer, READ_AHEAD);
    return app_wait(viewer->app, wake,
                    !reader->is_file && !reader->closed && hungry ? reader->fd : -1);
}

static void begin(Viewer *viewer)
{
    const ReplayReader *reader = viewer->reader;
    keymap_add_commands(&viewer->keymap, "qtgbnopvc,.");
    viewer->hint = keymap_hint(&viewer->keymap, "{fire} pause  [◄►] seek  %s  {help} keys",
                               viewer->viewing.take_over ? "{t} take over" : "{q} back");
    viewer->short_hint = keymap_hint(&viewer->keymap, "{help} keys");
    if (viewer->viewing.live && reader->game_count > 0)
        playback_choose(&viewer->playback, reader->game_count - 1);
    catch_up_with_feed(viewer, false);
    if (viewer->playback.state && (viewer->viewing.live || viewer->viewing.from))
        seek(viewer, viewer->viewing.live ? INT64_MAX : (int64_t)viewer->viewing.from);
}

void viewer_run(App *app, ReplayReader *reader, Viewing viewing)
{
    Viewer viewer = {.app = app,
                     .reader = reader,
                     .viewing = viewing,
                     .keymap = app->preferences.keymap,
                     .playback = {.reader = reader, .presenter.listener = app->listener},
                     .due = clock_now()};
    begin(&viewer);
    while (!viewer.done && !app->quitting) {
        draw(&viewer);
        Input input = wait_for_input(&viewer);
        bool starved = at_end(&viewer);
        if (!reader->closed && !app->quitting && (reader->is_file || input.kind == INPUT_READABLE))
            catch_up_with_feed(&viewer, replay_reader_read(reader, &app->on_progress));
        if (starved && !at_end(&viewer))
            viewer.due = later(viewer.due, clock_now());
        int meaning = pressed(input) ? meaning_of(&viewer, input.key.code) : 0;
        if (pressed(input) && viewer.asking_time)
            type_time(&viewer, input.key.code);
        else if (meaning == 'q' || meaning == K_ESCAPE)
            viewer.done = true;
        else if (meaning && viewer.playback.state)
            take_key(&viewer, meaning);
        if (!viewer.paused && !viewer.asking_time && app_fits(app))
            advance(&viewer);
    }
    app_silence(app);
    playback_stop(&viewer.playback);
}
