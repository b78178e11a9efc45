/* The commands that play at the terminal: prospector alone, prospector GAME and prospector resume.
 */
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/campaign_options.h"
#include "cli/command_list.h"
#include "cli/io/open_file.h"
#include "platform/loop.h"
#include "play/game_setup.h"
#include "replay/campaign.h"
#include "ui/screens/menus/main_menu.h"
#include "ui/screens/menus/saved_list.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Status run_title(const Arguments *arguments)
{
    Problem problem;
    App *app = prepare_app(arguments, &problem);
    if (!app || !loop_open(app, false, &problem))
        return finish_command(app, STATUS_REFUSED, &problem);
    main_menu_open(app);
    loop_run(app, 0);
    return finish_command(app, STATUS_OK, &problem);
}

/* Reads the settings of the --mine file, and applies the command line's settings to them. */
static bool read_mine(const Arguments *arguments, Settings *settings, Problem *problem)
{
    const char *name = option_text(arguments, "mine");
    int fd = open_input(&name, problem);
    if (fd < 0)
        return false;
    Presets presets = {arguments->game, arguments->settings.items, arguments->settings.count};
    Script *script = script_create(name, &presets);
    bool read = excerpt_settings(script, fd, settings);
    *problem = script->problem;
    script_destroy(script);
    close(fd);
    return read &&
           (settings->text_map.row_count > 0 || settings->place_count > 0 ||
            problem_set(problem, "%s: no mine is drawn here: each row begins with the wall, '='",
                        name));
}

static bool read_best_ghost(App *app, const Settings *settings, GhostChoice *ghosts,
                            Problem *problem)
{
    const Game *game = settings->game;
    Records records = {0};
    void *state = game->create(settings);
    int level = game->outcome(state, 0).level, speed = app->preferences.values[PREFER_SPEED];
    bool read = records_load(app->sessions.store.records.text, game, &records, problem);
    const Best *best = records_best(&records, BEST_TIME, speed, level);
    read = read &&
           (best ? ghost_choice_from_best(ghosts, &app->sessions.store, &records, best, problem)
                 : problem_set(problem,
                               "--ghost best: you have not cleared level %d yet at this speed",
                               level));
    records_free(&records);
    free(state);
    return read;
}

/* A ghost from a replay brings its own stage. Whatever else was asked for must agree with it. */
static bool read_ghost(App *app, const Arguments *arguments, Settings *settings,
                       GhostChoice *ghosts, Problem *problem)
{
    const char *name = option_text(arguments, "ghost");
    ghosts->bot = strcmp(name, "bot") == 0;
    if (ghosts->bot)
        return true;
    if (strcmp(name, "best") == 0) {
        if (!read_best_ghost(app, settings, ghosts, problem))
            return false;
    } else {
        int fd = open_input(&name, problem);
        if (fd < 0 || !ghost_choice_from_file(ghosts, fd, name, NULL, problem))
            return false;
    }
    Settings asked = *settings;
    bool is_fixed = option_text(arguments, "daily") || option_text(arguments, "mine");
    if (is_fixed && !asked.given[SETTING_SEED])
        settings_put(&asked, SETTING_SEED, ghosts->replay.settings.values[SETTING_SEED]);
    if (!is_fixed) {
        asked = ghosts->replay.settings;
        if (!presets_apply(&arguments->settings, &asked, problem))
            return false;
    }
    *settings = asked;
    return settings_equal(&asked, &ghosts->replay.settings) ||
           problem_set(problem, "--ghost: %s is not a replay of the %s that is asked for", name,
                       asked.game->stages->noun);
}

static bool plan_from_options(App *app, const Arguments *arguments, Run *plan, GhostChoice *ghosts,
                              Problem *problem)
{
    const Game *game = arguments->game;
    const char *daily = option_text(arguments, "daily"), *mine = option_text(arguments, "mine");
    const CampaignStage *stage;
    char today[DATE_SIZE];
    today_in_utc(today);
    Settings settings;
    if (!suits_daily(arguments, problem) ||
        !option_campaign_stage(arguments, game, &stage, problem))
        return false;
    if (daily && mine)
        return problem_set(problem,
                           "--daily is the same game for everyone, so it cannot take --mine");
    if (stage) {
        plan_campaign_stage(game, stage, plan);
        return true;
    }
    if (daily)
        settings_for_day(&settings, game, today);
    else if (mine ? !read_mine(arguments, &settings, problem)
                  : !preferences_resolve(&app->preferences, game, &settings, problem))
        return false;
    if (option_text(arguments, "ghost") && !read_ghost(app, arguments, &settings, ghosts, problem))
        return false;
    return daily ? plan_game(&app->preferences, game, true, plan, problem)
                 : plan_with_settings(&app->preferences, &settings, plan, problem);
}

static Status run_game(const Arguments *arguments)
{
    Problem problem;
    Run plan = {0};
    GhostChoice ghosts = {0};
    const char *record = option_text(arguments, "record");
    int copy_fd = -1;
    App *app = prepare_app(arguments, &problem);
    bool ready = app && plan_from_options(app, arguments, &plan, &ghosts, &problem) &&
                 loop_open(app, arguments->imported_stdin, &problem) &&
                 (!record || (copy_fd = open_record_file(record, &problem)) >= 0);
    if (ready) {
        main_menu_open(app);
        play_from_its_menu(app, session_start(&app->sessions, &plan, copy_fd), ghosts);
        ghosts = (GhostChoice){0};
        loop_run(app, 0);
    }
    run_free(&plan);
    ghost_choice_free(&ghosts);
    return finish_command(app, ready ? STATUS_OK : STATUS_REFUSED, &problem);
}

static Status run_resume(const Arguments *arguments)
{
    Problem problem;
    App *app = prepare_app(arguments, &problem);
    if (!app || !loop_open(app, false, &problem))
        return finish_command(app, STATUS_REFUSED, &problem);
    saved_list_open_alone(app, main_menu_open, &problem);
    loop_run(app, 0);
    return finish_command(app, *problem.text ? STATUS_FAILED : STATUS_OK, &problem);
}

const Subcommand title_command = {
    "[COMMAND]",
    "",
    "Three digging games for the terminal. With no command, shows the main menu",
    "echo 'wait 613' | prospector",
    .takes = TAKES_DISPLAY | TAKES_PLAY | TAKES_SETTINGS | TAKES_BOTS,
    .run = run_title,
};

const Subcommand game_command = {
    "GAME",
    "",
    "Starts the game at once, with a random seed unless one is given",
    "--seed 7 --record my.replay",
    .takes = TAKES_DISPLAY | TAKES_PLAY | TAKES_SETTINGS | TAKES_BOTS,
    .options =
        (const Option[]){{"daily", NULL, "play today's daily game, which is the same for everyone"},
                         {"record", "FILE", "also write the replay to this file"},
                         {0}},
    .stage_options =
        (const Option[]){{"mine", "FILE", "play the mine that is drawn in this file"},
                         {"ghost", "FILE|best|bot", "race a replay, your best time or the bot"},
                         {"lesson", "N", "start with this lesson"},
                         {"puzzle", "N", "start with this puzzle"},
                         {0}},
    .run = run_game,
};

const Subcommand resume_command = {
    "resume",
    "",
    "Continues a saved game, and asks which if there are several",
    "prospector resume --keys step",
    .takes = TAKES_DISPLAY | TAKES_PLAY,
    .run = run_resume,
};
