/* prospector replay: runs replays with no terminal, and prints their results. */
#include "base/json.h"
#include "base/output_queue.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/open_file.h"
#include "cli/io/print.h"
#include "cli/io/progress_line.h"
#include "replay/report.h"
#include "replay/statement.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SSH_HINT_AFTER_MS = 700 };

typedef struct {
    Presets presets;
    uint64_t max_frames;
    const char *bots;
    bool json, quiet, keeps_going;
    int file, file_count;
    OutputQueue record; /* Writes to it may wait, so its backlog is not used. */
    Recorder recorder;
    ProgressLine progress;
} Job;

void hint_if_ssh_lacks_terminal(void)
{
    bool over_ssh = getenv("SSH_CONNECTION") || getenv("SSH_CLIENT");
    if (over_ssh && !getenv("SSH_TTY") &&
        poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, SSH_HINT_AFTER_MS) == 0)
        print_message(
            "there is no terminal, so this is waiting for a replay on standard input; to play, use "
            "'ssh -t HOST prospector'");
}

static bool save_recording(Script *script)
{
    Job *job = script->context;
    if (job->record.fd < 0 || script->branches.count > 0)
        return true;
    if (job->recorder.has_frames)
        output_queue_release(&job->record);
    if (job->record.is_held || text_write(&job->recorder.out, job->record.fd))
        return true;
    problem_set(&script->problem, "cannot write the --record file: %s", strerror(errno));
    return script_abort(script, STATUS_FAILED);
}

/* Runs before each wait for input, so that a program at the other end of a pipe gets its answer. */
static bool flush(Script *script)
{
    Job *job = script->context;
    if (fflush(stdout) != 0) {
        problem_set(&script->problem, "%s: stopped, as its output cannot be written", script->name);
        return script_abort(script, STATUS_FAILED);
    }
    progress_report(&job->progress.on_progress,
                    script->run.state ? run_outcome(&script->run, 0).frame : 0, 0);
    return save_recording(script);
}

static bool begin(Script *script)
{
    Job *job = script->context;
    Run *run = &script->run;
    if (job->bots) {
        bool seated =
            run->seats > 1
                ? bots_parse(job->bots, 1, run->seats, run->meta.players.bots, &script->problem)
                : problem_set(&script->problem, "--bots: %s has only the script's own seat",
                              run->game->name);
        if (!seated)
            return script_abort(script, STATUS_REFUSED);
        run_seat_bots(run);
    }
    if (job->record.fd >= 0)
        run_record(run, &job->recorder, true);
    return true;
}

static bool print(Script *script, const Text *text)
{
    progress_line_clear(&((Job *)script->context)->progress);
    fwrite(text->data, 1, text->length, stdout);
    return true;
}

static void close_recording(Run *run)
{
    if (!run->recorder || run->ended)
        return;
    if (run_is_over(run))
        run_end(run);
    else
        recorder_check(run->recorder, run->state);
    run->recorder = NULL;
}

/* Writes the state as `show` does, and adds which game it is of. */
static void write_final_state(Script *script, Text *out)
{
    report_state(&script->run, NULL, out, &script->problem);
    text_cut(out, out->length - strlen("}\n"));
    json_string_field(out, "file", script->name);
    json_key(out, "seed");
    text_printf(out, "%" PRIu64 "}\n", script->run.settings.values[SETTING_SEED]);
}

static bool finish(Script *script)
{
    Job *job = script->context;
    Text text = {0};
    close_recording(&script->run);
    if (job->json) {
        write_final_state(script, &text);
    } else if (!job->quiet) {
        if (job->file_count > 1) {
            text_printf(&text, "%s: ", script->name);
            make_printable(text.data);
        }
        report_summary(&script->run, &text);
    }
    progress_line_clear(&job->progress);
    print_text(&text);
    text_free(&text);
    return save_recording(script);
}

static Status run_file(Job *job, const char *name)
{
    Problem problem;
    int fd = open_input(&name, &problem);
    if (fd < 0)
        return refuse(&problem);
    if (isatty(fd)) {
        print_message("reading a replay from the keyboard; Ctrl-D ends it");
        job->progress.due = NEVER;
    }
    Script *script = script_create(name, &job->presets);
    script->context = job;
    job->progress.script = script;
    snprintf(job->progress.label, sizeof job->progress.label, "replay %d of %d", job->file + 1,
             job->file_count);
    script->max_frames = job->max_frames;
    script->may_branch = true;
    script->frees_map_text = true;
    script->keeps_going = job->keeps_going;
    script->hooks = (ScriptHooks){.begin = begin, .print = print, .flush = flush, .finish = finish};
    script_read(script, fd);
    Status status = script_finish(script);
    if (script->stopped) {
        branches_close(&script->branches, &script->run);
        progress_line_clear(&job->progress);
        fflush(stdout);
        fprintf(stderr, "%s\n", script->problem.text);
        close_recording(&script->run); /* what ran before the fault is kept */
        save_recording(script);
    }
    script_destroy(script);
    close(fd);
    return status;
}

static const char *file_at(const Arguments *arguments, int index)
{
    return arguments->operand_count > 0 ? arguments->operands[index] : "-";
}

static bool prepare(Job *job, const Arguments *arguments, Problem *problem)
{
    const char *game = option_text(arguments, "game");
    const char *record = option_text(arguments, "record");
    Preferences preferences; /* to refuse a bad option before reading anything */
    preferences_init(&preferences);
    bool accepted = apply_options(arguments, &preferences, problem);
    preferences_free(&preferences);
    if (!accepted || (game && !(job->presets.game = game_find(game, problem))) ||
        !option_number(arguments, "max-frames", 0, FRAME_LIMIT, &job->max_frames, problem))
        return false;
    if (record && (job->record.fd = open_record_file(record, problem)) < 0)
        return false;
    output_queue_hold(&job->record);
    return true;
}

static Status run(const Arguments *arguments)
{
    Job job = {
        .presets = arguments->settings,
        .max_frames = FRAME_LIMIT,
        .bots = option_text(arguments, "bots"),
        .json = option_text(arguments, "json"),
        .keeps_going = option_text(arguments, "keep-going"),
        .quiet = option_text(arguments, "quiet"),
        .file_count = arguments->operand_count > 0 ? arguments->operand_count : 1,
        .record.fd = -1,
    };
    progress_line_start(&job.progress, "");
    Problem problem;
    if (!prepare(&job, arguments, &problem))
        return refuse(&problem);
    Status worst = STATUS_OK;
    for (job.file = 0; job.file < job.file_count; job.file++) {
        Status status = run_file(&job, file_at(arguments, job.file));
        worst = status > worst ? status : worst;
    }
    if (job.record.is_held && worst == STATUS_OK)
        print_message("no frame was run, so the --record file is left as it was");
    if (job.record.fd >= 0 && close(job.record.fd) != 0 && worst == STATUS_OK) {
        print_message("cannot write the --record file: %s", strerror(errno));
        worst = STATUS_FAILED;
    }
    text_free(&job.recorder.out);
    return worst;
}

const Subcommand replay_command = {
    "replay",
    "[FILE...]",
    "Runs replays with no terminal, at full speed",
    "echo 'down 64; right 40; show score pete' | prospector replay --seed 7",
    .most = INT_MAX,
    .takes = TAKES_SETTINGS | TAKES_BOTS,
    .options =
        (const Option[]){
            {"json", NULL, "print each game's final state as JSON, instead of a summary"},
            {"quiet", NULL, "do not print a summary or a final state"},
            {"keep-going", NULL, "report a bad line as JSON and continue, instead of stopping"},
            {"record", "FILE",
             "write the replay that was run to this file (- for standard output), with checks of "
             "its state"},
            {"max-frames", "N", "refuse a replay that has more than this many frames"},
            {"game", "GAME", "the game to run if the replay does not name one"},
            {0}},
    .run = run,
    .defaults_to_stdin = true,
};
