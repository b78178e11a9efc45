/* prospector export: runs a replay, and gives its pictures and sounds to a file format's writer. */
#include "base/memory.h"
#include "base/words.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/commands/clip.h"
#include "cli/io/open_file.h"
#include "cli/io/output.h"
#include "cli/io/print.h"
#include "cli/io/progress_line.h"
#include "export/writer.h"
#include "platform/term/terminfo.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define PICTURE_EVERY (40 * MILLISECOND)

enum { WIDEST = 1000, TALLEST = 400, USUAL_SCALE = 2 };

typedef struct {
    const ExportFormat *format;
    ExportWriter writer;
    Clip clip;
    uint64_t seat;
    bool whole_mine;
    Canvas canvas;
    SpriteLayer sprite_layer;
    Presenter presenter;

    Position position;
    bool begun, ended;
    Nanos begun_at;    /* in the replay's time */
    Nanos length;      /* of the clip so far */
    Nanos picture_due; /* in the clip's time */
    bool picture_owed; /* the latest picture has not been given to the writer yet */
} Export;

static Nanos clip_time(const Export *export, Nanos time)
{
    return export->begun ? (time - export->begun_at) * FULL_SPEED / export->clip.percent : -1;
}

static void hear(void *context, SoundCue cue)
{
    Export *export = context;
    if (export->format->hear)
        export->format->hear(&export->writer, cue, clip_time(export, export->position.time));
}

static void draw(Export *export, const Run *run, Nanos time)
{
    canvas_clear(&export->canvas);
    presenter_draw(&export->presenter, run->state, run->state, time, &export->canvas);
}

/* Writes at most 25 pictures a second. A turn's animation gets as many as fit in its frame. */
static void take_pictures(Export *export, const Run *run)
{
    Nanos step = PICTURE_EVERY * export->clip.percent / FULL_SPEED;
    Nanos end = export->position.time + run->game->frame_time;
    for (Nanos time = export->position.time; time < end; time += step) {
        Nanos shown_at = clip_time(export, time);
        export->picture_owed = export->format->is_still || shown_at < export->picture_due;
        if (!export->picture_owed) {
            draw(export, run, time);
            export->format->picture(&export->writer, &export->canvas, shown_at);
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

/* Adds the present frame to the clip. Returns false once the clip is over. */
static bool add_to_clip(Script *script, const Controls *controls)
{
    Export *export = script->context;
    const Run *run = &script->run;
    export->ended = clip_has_ended(&export->clip, export->position);
    if (export->ended)
        return false;
    if (!export->begun && clip_has_begun(&export->clip, export->position)) {
        export->begun = true;
        export->begun_at = export->position.time;
    }
    if (controls)
        presenter_frame(&export->presenter, run->state, *controls, export->position.time);
    if (export->begun && export->format->picture)
        take_pictures(export, run);
    export->length = clip_time(export, export->position.time + run->game->frame_time);
    export->ended =
        export->begun && export->format->is_still && export->clip.from.kind != BOUND_NONE;
    Position next = {export->position.frame + 1, export->position.stage + 1,
                     export->position.time + run->game->frame_time};
    if (export->ended || clip_has_ended(&export->clip, next))
        keep_last_picture(export, run);
    return !export->ended;
}

static bool export_frame(Script *script, const Controls *controls)
{
    Export *export = script->context;
    if (!add_to_clip(script, controls))
        return script_abort(script, script->status);
    if (!ferror(export->writer.file) && !export->writer.is_full)
        return progress_report(script->on_progress, export->position.frame, 0);
    problem_set(&script->problem, "%s: stopped, as its output %s", script->name,
                export->writer.is_full ? "is as long as that format can be" : "cannot be written");
    return script_abort(script, STATUS_FAILED);
}

static bool begin(Script *script)
{
    Export *export = script->context;
    const Run *run = &script->run;
    if (export->seat > (uint64_t)run->seats) {
        problem_set(&script->problem, "--seat: this game of %s has only %d", run->game->name,
                    run->seats);
        return script_abort(script, STATUS_REFUSED);
    }
    export->writer.title = run->game->info->title;
    export->position.stage++;
    /* A turn's animation is fitted into the time of one frame. */
    export->presenter.pace = later(run->game->frame_time - PICTURE_EVERY, 0);
    presenter_start(&export->presenter, run->game, &run->meta, run->state, (int)export->seat - 1);
    export->presenter.view.options.whole_map = export->whole_mine;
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

static bool choose_format(Export *export, const char *output, Problem *problem)
{
    export->format = output ? format_for(output) : cast_format;
    if (!export->format)
        return problem_set(problem, "--output must end in .gif, .png, .wav or .cast: '%.60s'",
                           output);
    return library_is_built_in(export->format->library, problem);
}

static bool prepare(Export *export, const Arguments *arguments, Problem *problem)
{
    Preferences preferences;
    preferences_init(&preferences);
    const char *size = option_text(arguments, "size");
    int width = 80, height = 24;
    uint64_t scale = USUAL_SCALE;
    if (size && (!parse_size(size, &width, &height) || width < LEAST_WIDTH ||
                 height < LEAST_HEIGHT || width > WIDEST || height > TALLEST))
        return problem_set(problem, "--size must be COLUMNSxROWS, from %dx%d to %dx%d, not '%.40s'",
                           LEAST_WIDTH, LEAST_HEIGHT, WIDEST, TALLEST, size);
    if (!apply_options(arguments, &preferences, problem) ||
        !option_number(arguments, "seat", 1, MAX_SEATS, &export->seat, problem) ||
        !option_number(arguments, "scale", 1, MAX_SCALE, &scale, problem) ||
        !clip_from_options(&export->clip, arguments, problem) ||
        !choose_format(export, option_text(arguments, "output"), problem))
        return false;
    export->writer =
        (ExportWriter){.scale = (int)scale, .plays_out = export->clip.to.kind == BOUND_NONE};
    export->whole_mine = option_text(arguments, "whole-mine");
    export->presenter.listener = (Listener){hear, export};
    export->canvas.display = preferred_display_mode(&preferences, 256, false, true);
    export->canvas.sprite_layer = export->format->in_pixels ? &export->sprite_layer : NULL;
    canvas_resize(&export->canvas, width, height);
    return true;
}

static Status write_clip(Export *export, const char *name, int fd, Problem *problem)
{
    Script *script = script_create(name, NULL);
    script->context = export;
    script->forgiving = true;
    ProgressLine progress;
    progress_line_start(&progress, "export");
    if (!isatty(fileno(export->writer.file)))
        script->on_progress = &progress.on_progress;
    script->hooks = (ScriptHooks){.begin = begin, .frame = frame, .finish = finish_game};
    script_read(script, fd);
    Status status = script_finish(script);
    progress_line_clear(&progress);
    *problem = script->problem;
    script_destroy(script);
    if (export->picture_owed)
        export->format->picture(&export->writer, &export->canvas,
                                export->format->is_still ? 0 : export->picture_due);
    if (export->begun && export->format->finish)
        export->format->finish(&export->writer, export->length);
    if (export->begun || status != STATUS_OK)
        return status;
    problem_set(problem, "%s: nothing lies between --from and %s, at frame %" PRIu64, name,
                export->ended ? "--to" : "the end", export->position.frame);
    return STATUS_REFUSED;
}

static Status run(const Arguments *arguments)
{
    Export *export = allocate(sizeof *export);
    Problem problem;
    const char *name = arguments->operands[0], *output = option_text(arguments, "output");
    export->seat = 1;
    int fd = prepare(export, arguments, &problem) ? open_input(&name, &problem) : -1;
    if (fd >= 0)
        export->writer.file = output ? output_open(output, &problem) : stdout;
    Status status = STATUS_REFUSED;
    if (!export->writer.file) {
        refuse(&problem);
    } else {
        status = write_clip(export, name, fd, &problem);
        /* A replay whose checks fail is still exported, and the status says so. */
        if (output &&
            !output_close(export->writer.file, export->begun && status != STATUS_REFUSED, &problem))
            status = STATUS_FAILED;
        if (status != STATUS_OK)
            fprintf(stderr, "%s\n", problem.text);
    }
    if (fd >= 0)
        close(fd);
    export_writer_free(&export->writer);
    sprite_layer_free(&export->sprite_layer);
    canvas_free(&export->canvas);
    free(export);
    return status;
}

const Subcommand export_command = {
    "export",
    "FILE",
    "Turns a replay into a GIF, a PNG, a WAV or an asciicast",
    "prospector export my.replay --from mine2 --to mine2 --output clip.gif",
    .least = 1,
    .most = 1,
    .takes = TAKES_DISPLAY,
    .options =
        (const Option[]){
            {"output", "FILE",
             "write to this .gif, .png, .wav or .cast file (default: an asciicast on standard "
             "output)"},
            {"from", "PLACE", "start at this frame (1500), time (30s, 1:05) or mine (mine2)"},
            {"to", "PLACE",
             "end at this frame, time or mine; a PNG shows this place unless --from is given"},
            {"speed", "TIMES", "play the replay at this speed, from 0.1x to 32x or in percent"},
            {"scale", "N", "enlarge the picture this many times (1 to 8; default 2)"},
            {"whole-mine", NULL, "show all of the mine or map"},
            {"size", "COLUMNSxROWS", "draw as in a terminal of this size (default 80x24)"},
            {"seat", "N", "show the view of the player with this number (default 1)"},
            {0}},
    .run = run,
};
