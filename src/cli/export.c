/* prospector export */
#include "base/ansi.h"
#include "base/json.h"
#include "base/words.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "term/entry.h"

#include <stdio.h>
#include <unistd.h>

#define ANIMATION_TICK (40 * MILLISECOND)

enum { WIDEST = 1000, TALLEST = 400 };

typedef struct {
    Canvas canvas, shown;
    Presenter presenter;
    uint64_t seat;
    Nanos time;
    Text picture, event;
} Cast;

static void print_event(Cast *cast, Nanos time)
{
    text_printf(&cast->event, "[%.3f, \"o\"", (double)time / SECOND);
    json_string(&cast->event, text_string(&cast->picture));
    text_add_string(&cast->event, "]\n");
    print_text(&cast->event);
    text_cut(&cast->picture, 0);
}

static void take_picture(Cast *cast, const Run *run, Nanos time)
{
    canvas_clear(&cast->canvas);
    presenter_draw(&cast->presenter, run->state, run->state, time, &cast->canvas);
    ansi_update(&cast->shown, &cast->canvas, &cast->picture);
    if (cast->picture.length > 0)
        print_event(cast, time);
}

/* main says why not. */
static bool is_being_written(Script *script)
{
    if (!ferror(stdout))
        return true;
    problem_set(&script->problem, "%s: stopped, as its output cannot be written", script->name);
    return script_abort(script, STATUS_FAILED);
}

static bool begin(Script *script)
{
    Cast *cast = script->context;
    const Run *run = &script->run;
    if (cast->seat > (uint64_t)run->seats) {
        problem_set(&script->problem, "--seat: this game of %s has only %d", run->game->name,
                    run->seats);
        return script_abort(script, STATUS_REFUSED);
    }
    if (!cast->shown.cells)
        printf("{\"version\": 2, \"width\": %d, \"height\": %d, \"title\": \"%s\", \"env\": "
               "{\"TERM\": \"xterm-256color\"}}\n",
               cast->canvas.width, cast->canvas.height, run->game->cover->title);
    /* A turn's animation is fitted into the time of one frame. */
    cast->presenter.pace = later(run->game->frame_time - ANIMATION_TICK, 0);
    presenter_start(&cast->presenter, run->game, &run->meta, run->state, (int)cast->seat - 1);
    take_picture(cast, run, cast->time);
    return is_being_written(script);
}

static bool frame(Script *script, Controls controls)
{
    Cast *cast = script->context;
    const Run *run = &script->run;
    cast->time += run->game->frame_time;
    presenter_frame(&cast->presenter, run->state, controls, cast->time);
    for (Nanos time = cast->time;; time += ANIMATION_TICK) {
        take_picture(cast, run, time);
        if (presenter_due(&cast->presenter, time) == NEVER)
            break;
    }
    return is_being_written(script) && pulse_beat(script->pulse, run_outcome(run, 0).frame, 0);
}

static bool prepare(Cast *cast, const Arguments *arguments, Problem *problem)
{
    Preferences preferences;
    preferences_init(&preferences);
    const char *size = option_text(arguments, "size");
    int width = 80, height = 24;
    if (size && (!parse_size(size, &width, &height) || width < LEAST_WIDTH ||
                 height < LEAST_HEIGHT || width > WIDEST || height > TALLEST))
        return problem_set(problem, "--size must be COLUMNSxROWS, from %dx%d to %dx%d, not '%.40s'",
                           LEAST_WIDTH, LEAST_HEIGHT, WIDEST, TALLEST, size);
    if (!apply_options(arguments, &preferences, problem) ||
        !option_number(arguments, "seat", 1, MAX_SEATS, &cast->seat, problem))
        return false;
    cast->canvas.look = look_preferred(&preferences, 256, true);
    canvas_resize(&cast->canvas, width, height);
    return true;
}

static Status run(const Arguments *arguments)
{
    Cast cast = {.seat = 1};
    Problem problem;
    const char *name = arguments->operands[0];
    int fd = prepare(&cast, arguments, &problem) ? open_replay(&name, &problem) : -1;
    if (fd < 0) {
        canvas_free(&cast.canvas);
        return refuse(&problem);
    }
    Script *script = script_create(name, NULL);
    script->context = &cast;
    script->forgiving = true;
    Progress progress;
    progress_start(&progress, "export");
    if (!isatty(STDOUT_FILENO))
        script->pulse = &progress.pulse;
    script->hooks = (ScriptHooks){.begin = begin, .frame = frame};
    script_read(script, fd);
    Status status = script_finish(script);
    progress_clear(&progress);
    if (cast.shown.cells) {
        text_printf(&cast.picture, "\033[m\033[%d;1H\033[?25h", cast.canvas.height);
        print_event(&cast, cast.time + SECOND);
    }
    if (status != STATUS_OK)
        fprintf(stderr, "%s\n", script->problem.text);
    script_destroy(script);
    close(fd);
    canvas_free(&cast.canvas);
    canvas_free(&cast.shown);
    text_free(&cast.picture);
    text_free(&cast.event);
    return status;
}

const Subcommand export_command = {
    "export",
    "FILE",
    "Writes a replay to standard output as an asciicast, version 2",
    "prospector export --size 156x45 my.replay > my.cast",
    .least = 1,
    .most = 1,
    .takes = TAKES_LOOK,
    .options = (const Option[]){{"size", "COLUMNSxROWS", "the terminal's size (default 80x24)"},
                                {"seat", "N", "whose view to show (default 1)"},
                                {0}},
    .run = run,
};
