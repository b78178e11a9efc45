/* Enforces the limits on a script's frames, CPU time, output, map size and running time. */
#include "arcade/visitor_script.h"

#include "replay/report.h"

#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum { KIBIBYTE = 1024 };

typedef struct {
    const Arcade *arcade;
    Ending ending;
    uint64_t printed;
} Job;

static void out_of_time(int number)
{
    static const char cpu[] = "prospector: the script is past this host's limit on CPU time\n";
    static const char clock[] =
        "prospector: the script has been open for longer than this host allows\n";
    if (poll(&(struct pollfd){STDERR_FILENO, POLLOUT, 0}, 1, 0) !=
        1) /* the client is not reading, so a write would block */
        _exit(STATUS_REFUSED);
    ssize_t ignored = number == SIGXCPU ? write(STDERR_FILENO, cpu, sizeof cpu - 1)
                                        : write(STDERR_FILENO, clock, sizeof clock - 1);
    (void)ignored;
    _exit(STATUS_REFUSED);
}

static bool refuse_line(Script *script)
{
    problem_locate(&script->problem, script->name, script->lines.number);
    return script_abort(script, STATUS_REFUSED);
}

static bool approve(Script *script)
{
    const Arcade *arcade = ((const Job *)script->context)->arcade;
    const Settings *settings = &script->run.settings;
    for (int i = 0; setting_at(settings->game, i); i++)
        if (setting_at(settings->game, i)->kind == KIND_SIZE &&
            (WIDTH_OF(settings->values[i]) > arcade->map_width ||
             HEIGHT_OF(settings->values[i]) > arcade->map_height)) {
            problem_set(&script->problem, "the map is past this host's limit of %dx%d",
                        arcade->map_width, arcade->map_height);
            return refuse_line(script);
        }
    return true;
}

static bool print(Script *script, const Text *text)
{
    Job *job = script->context;
    job->printed += text->length;
    if (job->printed > job->arcade->script_kib * KIBIBYTE) {
        problem_set(&script->problem, "the output is past this host's limit of %" PRIu64 " KiB",
                    job->arcade->script_kib);
        return refuse_line(script);
    }
    fwrite(text_string(text), 1, text->length, stdout);
    return true;
}

static bool flush(Script *script)
{
    return fflush(stdout) == 0 || script_abort(script, STATUS_FAILED);
}

static bool finish(Script *script)
{
    const Job *job = script->context;
    text_cut(&script->scratch, 0);
    if (job->ending == ENDING_JSON)
        report_state(&script->run, NULL, &script->scratch, &script->problem);
    else if (job->ending == ENDING_SUMMARY)
        report_summary(&script->run, &script->scratch);
    return print(script, &script->scratch);
}

Status arcade_run_script(const Arcade *arcade, Ending ending)
{
    signal(SIGXCPU, out_of_time);
    signal(SIGALRM, out_of_time);
    signal(SIGPIPE, SIG_IGN);
    setrlimit(RLIMIT_CPU, &(struct rlimit){arcade->script_seconds, arcade->script_seconds + 1});
    alarm((unsigned)arcade->idle_seconds);

    Job job = {arcade, ending, 0};
    Script *script = script_create("<stdin>", NULL);
    script->context = &job;
    script->max_frames = arcade->script_frames;
    script->hooks =
        (ScriptHooks){.approve = approve, .print = print, .flush = flush, .finish = finish};
    script_read(script, STDIN_FILENO);
    Status status = script_finish(script);
    fflush(stdout);
    if (status != STATUS_OK)
        fprintf(stderr, "%s\n", script->problem.text);
    script_destroy(script);
    return status;
}
