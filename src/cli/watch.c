/* prospector watch */
#include "cli/commands.h"
#include "store/recordings.h"
#include "ui/viewer.h"

#include <string.h>
#include <unistd.h>

static Status watch(App *app, const char *path, Problem *problem)
{
    const char *name = path;
    bool piped = strcmp(path, "-") == 0;
    if (piped && isatty(STDIN_FILENO)) {
        problem_set(problem,
                    "'watch -' reads a replay from a pipe, but standard input is the terminal");
        return STATUS_REFUSED;
    }
    int fd = open_replay(&name, problem);
    if (fd < 0)
        return STATUS_REFUSED;
    Feed feed;
    feed_open(&feed, fd, name);
    if (feed.is_file)
        feed_read(&feed);
    Status status = STATUS_REFUSED;
    if (feed.script->status != STATUS_REFUSED && app_open(app, !isatty(STDIN_FILENO), problem)) {
        viewer_run(app, &feed, !piped && recording_is_live(path));
        status = feed.script->status;
    }
    if (feed.script->status != STATUS_OK)
        *problem = feed.script->problem;
    feed_close(&feed);
    return status;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    char id[RECORDING_ID_SIZE];
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Status status = STATUS_REFUSED;
    if (arguments->operand_count > 0)
        status = watch(app, arguments->operands[0], &problem);
    else if (recordings_last(app->recordings.text, false, id))
        status = watch(app, recording_path(app->recordings.text, id).text, &problem);
    else
        problem_set(&problem, "no game has been played yet; name a replay to watch");
    return conclude(app, status, &problem);
}

const Subcommand watch_command = {
    "watch",
    "[FILE]",
    "Shows a replay, finished or growing; by default the last game",
    "prospector auto pete | prospector watch -",
    .most = 1,
    .takes = TAKES_LOOK | TAKES_KEYS,
    .run = run,
};
