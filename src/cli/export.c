/* prospector export */
#include "base/ansi.h"
#include "base/json.h"
#include "base/words.h"
#include "cli/commands.h"

#include <stdio.h>
#include <unistd.h>

#define ANIMATION_TICK (40 * MILLISECOND)

enum { WIDEST = 1000, TALLEST = 400 };

typedef struct {
    Canvas canvas, shown;
    View view;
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
    run->game->draw(run->state, &cast->view, &cast->canvas);
    ansi_update(&cast->shown, &cast->canvas, &cast->picture);
    if (cast->picture.length > 0)
        print_event(cast, time);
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
    cast->view = (View){.seat = (int)cast->seat - 1};
    meta_name_seats(&run->meta, &cast->view);
    game_follow(run->game, run->state, &cast->view);
    take_picture(cast, run, cast->time);
    return true;
}

static void frame(Script *script, Controls controls)
{
    (void)controls;
    Cast *cast = script->context;
    const Run *run = &script->run;
    Outcome outcome = run_outcome(run, cast->view.seat);
    game_follow(run->game, run->state, &cast->view);
    cast->view.caption = effect_caption(outcome.sound.effect);
    cast->time += run->game->frame_time;
    /* A turn's animation is fitted into the time of one frame. */
    int parts = outcome.linger_ms > 0 ? (int)(run->game->frame_time / ANIMATION_TICK) : 1;
    for (int part = 0; part < parts; part++) {
        cast->view.remaining_ms = outcome.linger_ms * (parts - 1 - part) / parts;
        take_picture(cast, run, cast->time + part * ANIMATION_TICK);
    }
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
    LookChoice look = preferences.look;
    cast->canvas.look = (Look){.colours = look.colours == COLOURS_AUTO ? 256 : look.colours,
                               .utf8 = look.glyphs != GLYPHS_ASCII};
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
    script->hooks = (ScriptHooks){.begin = begin, .frame = frame};
    script_read(script, fd);
    Status status = script_finish(script);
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
