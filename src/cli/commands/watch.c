/* prospector watch: shows a replay, which may still be growing, in the viewer. */
#include "cli/app_setup.h"
#include "cli/command_list.h"
#include "cli/commands/ghost_option.h"
#include "cli/io/open_file.h"
#include "cli/io/print.h"
#include "platform/loop.h"
#include "ui/screens/watch/take_over.h"
#include "ui/screens/watch/viewer.h"

#include <string.h>
#include <unistd.h>

static Status watch(App *app, const char *path, const AttemptList *ghost, Problem *problem)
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
        viewer_open_reader(app, &reader,
                           (ViewerOptions){.take_over = take_over_replay,
                                           .is_live = !piped && recording_is_live(path),
                                           .ghost = ghost->count > 0 ? ghost : NULL});
        loop_run(app, 0);
        status = reader.script->interrupted ? STATUS_OK : reader.script->status;
        *problem = reader.script->problem;
    }
    replay_reader_close(&reader);
    return status;
}

static Status watch_last_game(App *app, const AttemptList *ghost, Problem *problem)
{
    const char *folder = app->sessions.store.games.text;
    SavedGames played = saved_games_read(folder);
    Status status = STATUS_REFUSED;
    if (played.count > 0)
        status = watch(app, recording_path(folder, played.games[0].id).text, ghost, problem);
    else
        problem_set(problem, "no game has been played yet; name a replay to watch");
    saved_games_free(&played);
    return status;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    GhostChoice ghost = {0};
    Status status;
    if (!ghost_option_read(arguments, &ghost, &problem))
        status = STATUS_REFUSED;
    else if (arguments->operand_count > 0)
        status = watch(app, arguments->operands[0], &ghost.replay, &problem);
    else
        status = watch_last_game(app, &ghost.replay, &problem);
    ghost_choice_free(&ghost);
    return finish_command(app, status, &problem);
}

const Subcommand watch_command = {
    "watch",
    "[FILE]",
    "Shows a replay or a game in progress; by default your last game",
    "prospector auto pete | prospector watch -",
    .most = 1,
    .takes = TAKES_DISPLAY | TAKES_PLAY,
    .options = (const Option[]){GHOST_OPTION, {0}},
    .run = run,
};
