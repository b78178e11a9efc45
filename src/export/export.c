/* Runs a replay, and gives its pictures and sounds to a file format's writer. */
#include "export/export.h"

#include "base/memory.h"
#include "games/game_info.h"
#include "present/replay_ghost.h"

#include <inttypes.h>
#include <stdlib.h>

#define PICTURE_EVERY (40 * MILLISECOND)

typedef struct {
    ExportOptions options;
    ExportWriter writer;
    Canvas canvas;
    SpriteLayer sprite_layer;
    Presenter presenter;
    bool has_met_ghost; /* the ghost has played one of the stages so far */

    Position position;
    bool begun, ended;
    Nanos begun_at;    /* in the replay's time */
    Nanos length;      /* of the clip so far */
    Nanos picture_due; /* in the clip's time */
    bool picture_owed; /* the latest picture has not been given to the writer yet */
} Export;

static Nanos clip_time(const Export *export, Nanos time)
{
    return export->begun ? (time - export->begun_at) * FULL_SPEED / export->options.clip.percent
                         : -1;
}

static void hear(void *context, SoundCue cue)
{
    Export *export = context;
    if (export->options.format->hear)
        export->options.format->hear(&export->writer, cue,
                                     clip_time(export, export->position.time));
}

static void draw(Export *export, const Run *run, Nanos time)
{
    canvas_clear(&export->canvas);
    presenter_draw(&export->presenter, run->state, run->state, time, &export->canvas);
}

/* Writes at most 25 pictures a second. A turn's animation gets as many as fit in its frame. */
static void take_pictures(Export *export, const Run *run)
{
    Nanos step = PICTURE_EVERY * export->options.clip.percent / FULL_SPEED;
    Nanos end = export->position.time + run->game->frame_time;
    for (Nanos time = export->position.time; time < end; time += step) {
        Nanos shown_at = clip_time(export, time);
        export->picture_owed = export->options.format->is_still || shown_at < export->picture_due;
        if (!export->picture_owed) {
            draw(export, run, time);
            export->options.format->picture(&export->writer, &export->canvas, shown_at);
            export->picture_due = shown_at + PICTURE_EVERY;
        }
        if (presenter_due(&export->presenter, time) == NEVER)
            break;
    }
}

/* The last picture is kept on the canvas, as the state does not outlast its frame. */
static void keep_last_picture(Export *export, const Run *run)
{
    if (export->picture_owed)
        draw(export, run, NEVER);
}

static void begin_ghost(Export *export, const Run *run)
{
    export->has_met_ghost |= replay_ghost_begin_stage(&export->presenter, export->options.ghost,
                                                      &run->settings, run->state);
}

/* Adds the present frame to the clip. Returns false once the clip is over. */
static bool add_to_clip(Script *script, const Controls *controls)
{
    Export *export = script->context;
    const Run *run = &script->run;
    export->ended = clip_has_ended(&export->options.clip, export->position);
    if (export->ended)
        return false;
    if (!export->begun && clip_has_begun(&export->options.clip, export->position)) {
        export->begun = true;
        export->begun_at = export->position.time;
    }
    if (controls)
        presenter_frame(&export->presenter, run->state, *controls, export->position.time);
    if (!controls || (run_outcome(run, 0).events & GAME_EVENT_FRESH_START))
        begin_ghost(export, run);
    if (export->begun && export->options.format->picture)
        take_pictures(export, run);
    export->length = clip_time(export, export->position.time + run->game->frame_time);
    export->ended = export->begun && export->options.format->is_still &&
                    export->options.clip.from.kind != BOUND_NONE;
    Position next = {export->position.frame + 1, export->position.stage + 1,
                     export->position.time + run->game->frame_time};
    if (export->ended || clip_has_ended(&export->options.clip, next))
        keep_last_picture(export, run);
    return !export->ended;
}

static bool export_frame(Script *script, const Controls *controls)
{
    Export *export = script->context;
    if (!add_to_clip(script, controls))
        return script_abort(script, script->status);
    if (!ferror(export->writer.file) && !export->writer.is_full)
        return progress_report(script->on_progress, export->position.frame,
                               script->expected_frames);
    problem_set(&script->problem, "%s: stopped, as its output %s", script->name,
                export->writer.is_full ? "is as long as that format can be" : "cannot be written");
    return script_abort(script, STATUS_FAILED);
}

static bool begin(Script *script)
{
    Export *export = script->context;
    const Run *run = &script->run;
    if (export->options.seat > run->seats) {
        problem_set(&script->problem, "--seat: this game of %s has only %d", run->game->name,
                    run->seats);
        return script_abort(script, STATUS_REFUSED);
    }
    export->writer.title = run->game->info->title;
    export->position.stage++;
    /* A turn's animation is fitted into the time of one frame. */
    export->presenter.pace = later(run->game->frame_time - PICTURE_EVERY, 0);
    ghost_stop(&export->presenter.ghost);
    presenter_start(&export->presenter, run->game, &run->meta, run->state,
                    export->options.seat - 1);
    export->presenter.view.options.whole_map = export->options.whole_mine;
    return export_frame(script, NULL);
}

static bool frame(Script *script, Controls controls)
{
    Export *export = script->context;
    export->position.frame++;
    export->position.time += script->run.game->frame_time;
    export->position.stage += !!(run_outcome(&script->run, 0).events & GAME_EVENT_FRESH_START);
    return export_frame(script, &controls);
}

static bool finish_game(Script *script)
{
    keep_last_picture(script->context, &script->run);
    return true;
}

ExportOptions export_defaults(const ExportFormat *format)
{
    return (ExportOptions){.format = format,
                           .clip.percent = FULL_SPEED,
                           .seat = 1,
                           .scale = 2,
                           .width = 80,
                           .height = 24,
                           .display = {.colours = 256, .utf8 = true}};
}

static ExportResult write_clip(Export *export, const char *name, int fd)
{
    const ExportFormat *format = export->options.format;
    Script *script = script_create(name, NULL);
    script->context = export;
    script->forgiving = true;
    script->on_progress = export->options.on_progress;
    script->expected_frames = export->options.expected_frames;
    script->hooks = (ScriptHooks){.begin = begin, .frame = frame, .finish = finish_game};
    script_read(script, fd);
    ExportResult result = {.status = script_finish(script)};
    result.problem = script->problem;
    script_destroy(script);

    if (export->picture_owed)
        format->picture(&export->writer, &export->canvas,
                        format->is_still ? 0 : export->picture_due);
    if (export->begun && format->finish)
        format->finish(&export->writer, export->length);
    if (!export->begun && result.status == STATUS_OK) {
        problem_set(&result.problem, "%s: nothing lies between --from and %s, at frame %" PRIu64,
                    name, export->ended ? "--to" : "the end", export->position.frame);
        result.status = STATUS_REFUSED;
    }
    if (export->options.ghost && !export->has_met_ghost && result.status == STATUS_OK) {
        problem_set(&result.problem, "%s: the ghost played none of the same levels and maps", name);
        result.status = STATUS_REFUSED;
    }
    result.has_output = export->begun && result.status != STATUS_REFUSED;
    return result;
}

static void set_up_canvas(Export *export)
{
    const ExportOptions *options = &export->options;
    DisplayMode *display = &export->canvas.display;
    *display = options->display;
    /* Flicker is timed by the game's clock, so a faster clip would flash. */
    display->calm |= options->clip.percent > FULL_SPEED;
    /* The pixel art has only its own colours. As on a terminal, any other choice gives text. */
    bool wants_text =
        display->colours < 256 || display->palette != PALETTE_NORMAL || !display->utf8;
    if (options->format->in_pixels && wants_text)
        display->utf8 = false;
    else if (options->format->in_pixels)
        export->canvas.sprite_layer = &export->sprite_layer;
    canvas_resize(&export->canvas, options->width, options->height);
}

ExportResult export_replay(const ExportOptions *options, const char *name, int fd, FILE *file)
{
    Export *export = allocate(sizeof *export);
    export->options = *options;
    export->writer = (ExportWriter){
        .file = file, .scale = options->scale, .plays_out = options->clip.to.kind == BOUND_NONE};
    export->presenter.listener = (Listener){hear, export};
    set_up_canvas(export);

    ExportResult result = write_clip(export, name, fd);
    ghost_stop(&export->presenter.ghost);
    export_writer_free(&export->writer);
    sprite_layer_free(&export->sprite_layer);
    canvas_free(&export->canvas);
    free(export);
    return result;
}
