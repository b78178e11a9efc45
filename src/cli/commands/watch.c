/* prospector watch: shows a replay, which may still be growing, in the viewer. */
#include "cli/app_setup.h"
#include "cli/command_list.h"
#include "cli/io/open_file.h"
#include "cli/io/print.h"
#include "platform/loop.h"
#include "ui/screens/watch/viewer.h"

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
    int fd = open_input(&name, problem);
    if (fd < 0)
        return STATUS_REFUSED;
    ReplayReader reader;
    replay_reader_open(&reader, fd, name);
    Status status = STATUS_REFUSED;
    if (loop_open(app, !isatty(STDIN_FILENO), problem)) {
        /* PLACEHOLDER */
        status = reader.script->interrupted ? STATUS_OK : reader.script->status;
        *problem = reader.script->problem;
    }
    replay_reader_close(&reader);
    return status;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Status status = STATUS_REFUSED;
    SavedGames played = arguments->operand_count > 0
                            ? (SavedGames){0}
                            : saved_games_read(app->sessions.store.games.text);
    if (arguments->operand_count > 0)
        status = watch(app, arguments->operands[0], &problem);
    else if (played.count > 0)
        status = watch(app, recording_path(app->sessions.store.games.text, played.games[0].id).text,
                       &problem);
    else
        problem_set(&problem, "no game has been played yet; name a replay to watch");
    saved_games_free(&played);
    return finish_command(app, status, &problem);
}

const Subcommand watch_command = {
    "watch",
    "[FILE]",
    "Shows a replay or a game in progress; by default your last game",
    "prospector auto pete | prospector watch -",
    .most = 1,
    .takes = TAKES_DISPLAY | TAKES_PLAY,
    .run = run,
};
