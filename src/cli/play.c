/* prospector, prospector GAME and prospector resume. */
#include "ui/play.h"
#include "cli/commands.h"
#include "play/plan.h"
#include "ui/saves.h"
#include "ui/title.h"

static Status run_title(const Arguments *arguments)
{
    Problem problem;
    App *app = prepare_app(arguments, &problem);
    if (!app || !app_open(app, false, &problem))
        return conclude(app, STATUS_REFUSED, &problem);
    title_run(app, games[0], NULL);
    return conclude(app, STATUS_OK, &problem);
}

static Status run_game(const Arguments *arguments)
{
    Problem problem;
    Run plan = {0};
    const char *record = option_text(arguments, "record");
    int copy_fd = -1;
    App *app = prepare_app(arguments, &problem);
    if (!app || !suits_daily(arguments, &problem) ||
        !plan_game(&app->preferences, arguments->game, option_text(arguments, "daily"), &plan,
                   &problem) ||
        !app_open(app, false, &problem) ||
        (record && (copy_fd = open_record_file(record, true, &problem)) < 0)) {
        run_free(&plan);
        return conclude(app, STATUS_REFUSED, &problem);
    }
    Result result = play_run(app, session_start(&app->locker, &plan, copy_fd), START_READY);
    title_run(app, result.game, &result);
    return conclude(app, STATUS_OK, &problem);
}

static Status run_resume(const Arguments *arguments)
{
    Problem problem;
    App *app = prepare_app(arguments, &problem);
    if (!app || !app_open(app, false, &problem))
        return conclude(app, STATUS_REFUSED, &problem);
    Session *session = saves_resume(app, NULL, &problem);
    if (!session)
        return conclude(app, *problem.text ? STATUS_FAILED : STATUS_OK, &problem);
    Result result = play_run(app, session, START_PAUSED);
    title_run(app, result.game, &result);
    return conclude(app, STATUS_OK, &problem);
}

const Subcommand title_command = {
    "[COMMAND]",
    "",
    "Three digging games for the terminal. With no command, shows the title screen;\n"
    "with a pipe or a file on standard input, runs that replay",
    "echo 'wait 613' | prospector",
    .takes = TAKES_LOOK | TAKES_KEYS | TAKES_SETTINGS | TAKES_BOTS,
    .run = run_title,
};

const Subcommand game_command = {
    "GAME",
    "",
    "Starts the game at once, with a random seed unless one is given",
    "--seed 7 --record my.replay",
    .takes = TAKES_LOOK | TAKES_KEYS | TAKES_SETTINGS | TAKES_BOTS,
    .options = (const Option[]){{"daily", NULL, "play the game that everyone gets on this UTC day"},
                                {"record", "FILE", "also write the replay to this file"},
                                {0}},
    .run = run_game,
};

const Subcommand resume_command = {
    "resume",
    "",
    "Goes on with an unfinished game, paused; of several, it asks which",
    "prospector resume --keys step",
    .takes = TAKES_LOOK | TAKES_KEYS,
    .run = run_resume,
};
