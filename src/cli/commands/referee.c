/* prospector referee: runs a tournament. Each match runs in a process of its own, and reports its
 * result on a pipe that they all share. */
#include "base/memory.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/overwrite_check.h"
#include "cli/io/print.h"
#include "referee/standings.h"
#include "replay/bot_names.h"
#include "replay/statement.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    USUAL_SEEDS = 4,
    MOST_SEEDS = 10000,
    USUAL_MS = 55,
    MOST_MS = 5000,
    USUAL_MINUTES = 10,
    MOST_JOBS = 256
};

typedef struct {
    Contest contest;
    Settings settings;
    uint64_t seeds, milliseconds, frames, jobs;
    bool uses_late_answers, sends_result;
    RefereePipe referee_pipe;
} Job;

typedef struct {
    size_t fixture;
    RefereedResult result;
    int error; /* from keeping the replay, or 0 */
} Report;

static void list_fixtures(Job *job)
{
    Contest *contest = &job->contest;
    int count = contest->entrant_count;
    uint64_t first = job->settings.given[SETTING_SEED] ? job->settings.values[SETTING_SEED] : 1;
    contest->fixtures = allocate(job->seeds * (size_t)(count * count) * sizeof(Fixture));
    for (uint64_t seed = 0; seed < job->seeds; seed++)
        for (int pair = 0; pair < count * count; pair++)
            if (pair / count != pair % count)
                contest->fixtures[contest->fixture_count++] =
                    (Fixture){{pair / count, pair % count}, .seed = first + seed};
}

static void run_fixture(const Job *job, size_t index, int reports)
{
    const Contest *contest = &job->contest;
    const Fixture *fixture = &contest->fixtures[index];
    Settings settings = job->settings;
    RefereePipe referee_pipe = referee_pipe_for_child(job->referee_pipe);
    Text header = {0}, replay = {0};
    settings_put(&settings, SETTING_SEED, fixture->seed);
    settings_write(&settings, &header);
    for (int seat = 0; seat < REFEREED_SEATS; seat++)
        if (!is_bots_name(contest->entrants[fixture->entrants[seat]]))
            text_printf(&header, "meta seat %d entrant-%d\n", seat + 1,
                        fixture->entrants[seat] + 1);
    RefereedMatch match = {
        header.data,
        {contest->entrants[fixture->entrants[0]], contest->entrants[fixture->entrants[1]]},
        (Nanos)job->milliseconds * MILLISECOND,
        job->frames,
        job->uses_late_answers,
        job->sends_result,
        referee_pipe};
    Report report = {index, refereed_match_run(&match, &replay), ENOMEM};
    if (referee_has_ended(referee_pipe))
        _exit(EXIT_FAILURE); /* the entrants were killed with the referee, and did not forfeit */
    if (replay.length > 0)
        report.error = replace_file(fixture_replay(contest, fixture).text, &replay) ? 0 : errno;
    _exit(write(reports, &report, sizeof report) == sizeof report ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool collect(Job *job, int reports, Problem *problem)
{
    Report report;
    int status;
    if (wait(&status) < 0 || status != 0 || read(reports, &report, sizeof report) != sizeof report)
        return problem_set(problem, "a match's process was stopped before its end");
    job->contest.fixtures[report.fixture].result = report.result;
    return !report.error || problem_set(problem, "cannot keep a replay in %s: %s",
                                        job->contest.folder.text, strerror(report.error));
}

static bool run_fixtures(Job *job, Problem *problem)
{
    size_t started = 0, finished = 0, total = job->contest.fixture_count;
    int reports[2];
    bool going = true, shows_progress = isatty(STDERR_FILENO);
    if (pipe(reports) != 0 || fcntl(reports[0], F_SETFD, FD_CLOEXEC) != 0 ||
        fcntl(reports[1], F_SETFD, FD_CLOEXEC) != 0)
        return problem_set(problem, "cannot make a pipe: %s", strerror(errno));
    while (finished < started || (going && started < total)) {
        if (!going || started == total || started - finished == job->jobs) {
            going &= collect(job, reports[0], going ? problem : &(Problem){0});
            finished++;
            if (shows_progress)
                fprintf(stderr, finished < total ? "\rmatch %zu of %zu" : "\r\033[K", finished,
                        total);
            continue;
        }
        pid_t process = fork();
        if (process == 0)
            run_fixture(job, started, reports[1]);
        going = process > 0 || problem_set(problem, "cannot start a match: %s", strerror(errno));
        started += going;
    }
    close(reports[0]);
    close(reports[1]);
    return going;
}

static bool check_entrants(const Job *job, Problem *problem)
{
    for (int i = 0; i < job->contest.entrant_count; i++) {
        const char *entrant = job->contest.entrants[i];
        if (!is_bots_name(entrant) && !entrant_command_runs(entrant, job->referee_pipe, problem))
            return problem_set(problem, "%s; an entrant is a command, or a bot such as %s or %s",
                               problem->text, bot_names[SKILL_EASY], bot_names[SKILL_HARD]);
    }
    return true;
}

static bool prepare(Job *job, const Arguments *arguments, Problem *problem)
{
    const Game *game = default_match_game();
    const char *folder = option_text(arguments, "replays");
    settings_init(&job->settings, game);
    job->frames = (uint64_t)(USUAL_MINUTES * (60 * SECOND) / game->frame_time);
    if (!presets_apply(&arguments->settings, &job->settings, problem) ||
        !settings_check(&job->settings, problem) ||
        !option_number(arguments, "seeds", 1, MOST_SEEDS, &job->seeds, problem) ||
        !option_number(arguments, "time", 1, MOST_MS, &job->milliseconds, problem) ||
        !option_number(arguments, "frames", 1, FRAME_LIMIT, &job->frames, problem) ||
        !option_number(arguments, "jobs", 1, MOST_JOBS, &job->jobs, problem))
        return false;
    if (game_seats(&job->settings) != REFEREED_SEATS)
        return problem_set(problem, "a contest's matches are between %d players", REFEREED_SEATS);
    if (!referee_pipe_open(&job->referee_pipe, problem) || !check_entrants(job, problem))
        return false;
    job->contest.folder =
        folder ? path_of("%s", folder)
               : path_of("%s/contests/%s", data_folder().text, recording_named(game).id);
    return make_folders(job->contest.folder.text) ||
           problem_set(problem, "cannot make %s: %s", job->contest.folder.text, strerror(errno));
}

static bool check_replay_paths(const Contest *contest, const Arguments *arguments, Problem *problem)
{
    for (size_t i = 0; i < contest->fixture_count; i++) {
        Path path = fixture_replay(contest, &contest->fixtures[i]);
        if (access(path.text, F_OK) == 0 &&
            !check_output_path(arguments, "replays", path.text, problem))
            return false;
    }
    return true;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    Job job = {{arguments->operands, arguments->operand_count, .fixtures = NULL},
               .seeds = USUAL_SEEDS,
               .milliseconds = USUAL_MS,
               .uses_late_answers = option_text(arguments, "use-late"),
               .sends_result = option_text(arguments, "send-result"),
               .jobs = (uint64_t)clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MOST_JOBS)};
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    if (!prepare(&job, arguments, &problem))
        return refuse(&problem);
    list_fixtures(&job);
    if (!check_replay_paths(&job.contest, arguments, &problem)) {
        free(job.contest.fixtures);
        return refuse(&problem);
    }
    bool done = run_fixtures(&job, &problem);
    Text out = {0};
    if (done) {
        standings_write(&job.contest, option_text(arguments, "json"), &out);
        print_text(&out);
        print_message("the replays are in %s", job.contest.folder.text);
    }
    text_free(&out);
    free(job.contest.fixtures);
    return finish_command(NULL, done ? STATUS_OK : STATUS_FAILED, &problem);
}

const Subcommand referee_command = {
    "referee",
    "ENTRANT ENTRANT...",
    "Runs a tournament between programs and bots",
    "prospector referee --map skirmish 'python3 entrant.py' mole marmot",
    .least = 2,
    .most = MOST_ENTRANTS,
    .takes = TAKES_SETTINGS | TAKES_MATCH,
    .options =
        (const Option[]){
            {"seeds", "N", "how many maps each pair plays, once from each side (default 4)"},
            {"time", "MS", "milliseconds that a program may take for each frame (default 55)"},
            {"use-late", NULL, "use an answer that misses its frame in the next one"},
            {"send-result", NULL, "send each program a last line, with the result of its match"},
            {"frames", "N",
             "call a match a draw after this many frames (default: ten minutes of play)"},
            {"jobs", "N", "how many matches run at once (default: one for each processor core)"},
            {"replays", "FOLDER", "keep the matches' replays in this folder"},
            {"json", NULL, "print the standings and the matches as JSON"},
            {0}},
    .run = run,
};
