/* prospector export: reads the options, and opens the files for export/export.h. */
#include "export/export.h"
#include "base/words.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/commands/clip_options.h"
#include "cli/commands/ghost_option.h"
#include "cli/io/open_file.h"
#include "cli/io/output.h"
#include "cli/io/print.h"
#include "cli/io/progress_line.h"
#include "platform/term/terminfo.h"

#include <unistd.h>

enum { WIDEST = 1000, TALLEST = 400 };

static bool choose_format(ExportOptions *options, const char *output, Problem *problem)
{
    options->format = output ? format_for(output) : cast_format;
    if (!options->format)
        return problem_set(problem, "--output must end in .gif, .png, .wav or .cast: '%.60s'",
                           output);
    return library_is_built_in(options->format->library, problem);
}

static bool read_options(ExportOptions *options, const Arguments *arguments, Problem *problem)
{
    Preferences preferences;
    preferences_init(&preferences);
    const char *size = option_text(arguments, "size");
    uint64_t seat = (uint64_t)options->seat, scale = (uint64_t)options->scale;
    if (size &&
        (!parse_size(size, &options->width, &options->height) || options->width < LEAST_WIDTH ||
         options->height < LEAST_HEIGHT || options->width > WIDEST || options->height > TALLEST))
        return problem_set(problem, "--size must be COLUMNSxROWS, from %dx%d to %dx%d, not '%.40s'",
                           LEAST_WIDTH, LEAST_HEIGHT, WIDEST, TALLEST, size);
    if (!apply_options(arguments, &preferences, problem) ||
        !option_number(arguments, "seat", 1, MAX_SEATS, &seat, problem) ||
        !option_number(arguments, "scale", 1, MAX_SCALE, &scale, problem) ||
        !clip_from_options(&options->clip, arguments, problem) ||
        !choose_format(options, option_text(arguments, "output"), problem))
        return false;
    options->seat = (int)seat;
    options->scale = (int)scale;
    options->whole_mine = option_text(arguments, "whole-mine");
    /* NO_COLOR is about text, so it does not change a GIF or a PNG. */
    if (options->format->in_pixels && preferences.values[PREFER_COLOURS] == AUTOMATIC)
        preferences.values[PREFER_COLOURS] = 256;
    options->display = preferred_display_mode(&preferences, 256, false, true);
    return true;
}

/* A NULL `output` means standard output. */
static Status write_output(ExportOptions options, const char *name, int fd, const char *output)
{
    Problem problem;
    FILE *file = output ? output_open(output, &problem) : stdout;
    if (!file)
        return refuse(&problem);
    ProgressLine progress;
    progress_line_start(&progress, "export");
    if (!isatty(fileno(file)))
        options.on_progress = &progress.on_progress;
    ExportResult result = export_replay(&options, name, fd, file);
    progress_line_clear(&progress);
    if (output && !output_close(file, result.has_output, &result.problem))
        result.status = STATUS_FAILED;
    if (result.status != STATUS_OK)
        fprintf(stderr, "%s\n", result.problem.text);
    return result.status;
}

static Status export_file(ExportOptions options, const Arguments *arguments)
{
    Problem problem;
    const char *name = arguments->operands[0];
    int fd = open_input(&name, &problem);
    if (fd < 0)
        return refuse(&problem);
    Status status = write_output(options, name, fd, option_text(arguments, "output"));
    close(fd);
    return status;
}

static Status run(const Arguments *arguments)
{
    ExportOptions options = export_defaults(cast_format);
    GhostChoice ghost = {0};
    Problem problem;
    bool is_ready = read_options(&options, arguments, &problem) &&
                    ghost_option_read(arguments, &ghost, &problem);
    options.ghost = ghost.replay.count > 0 ? &ghost.replay : NULL;
    Status status = is_ready ? export_file(options, arguments) : refuse(&problem);
    ghost_choice_free(&ghost);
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
            GHOST_OPTION,
            {0}},
    .run = run,
};
