/* The commands that play at the terminal: prospector alone, prospector GAME and prospector resume.
 */
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/campaign_options.h"
#include "cli/command_list.h"
#include "cli/commands/mine_option.h"
#include "cli/io/open_file.h"
#include "platform/loop.h"
#include "play/daily_game.h"
#include "play/game_setup.h"
#include "replay/campaign.h"
#include "ui/screens/menus/game_choices.h"
#include "ui/screens/menus/main_menu.h"
#include "ui/screens/menus/saved_list.h"

#include <stdlib.h>
#include <string.h>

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

/* A ghost from a replay brings its own stage. Whatever else was asked for must agree with it.
 * `is_fixed` says that the settings are those of a daily game or a drawn mine. */
static bool read_ghost(App *app, const Arguments *arguments, bool is_fixed, Settings *settings,
                       GhostChoice *ghosts, Problem *problem)
{
    const char *name = option_text(arguments, "ghost");
    ghosts->races_bot = strcmp(name, "bot") == 0;
    if (ghosts->races_bot)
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

static bool set_up_from_options(App *app, const Arguments *arguments, Run *new_run,
                                GhostChoice *ghosts, Problem *problem)
{
    const Game *game = arguments->game;
    const CampaignStage *stage;
    char date[DATE_SIZE];
    if (!option_campaign_stage(arguments, game, &stage, problem) ||
        !option_daily_date(arguments, date, problem))
        return false;
    if (stage) {
        set_up_campaign_stage(game, stage, new_run);
        return true;
    }

    if (!*date)
        suggest_opponent(app, game);
    Settings settings;
    MetaStage words = {0};
    bool has_mine = option_text(arguments, "mine"), has_settings = true;
    if (*date)
        settings_for_day(&settings, game, date);
    else if (has_mine)
        has_settings = option_mine(arguments, game, &settings, &words, problem);
    else
        has_settings = preferences_resolve(&app->preferences, game, &settings, problem);
    if (!has_settings)
        return false;
    if (option_text(arguments, "ghost") &&
        !read_ghost(app, arguments, *date || has_mine, &settings, ghosts, problem))
        return false;
    if (*date)
        return set_up_daily_game(&app->preferences, game, date, new_run, problem);
    if (!set_up_with_settings(&app->preferences, &settings, new_run, problem))
        return false;
    new_run->meta.stage = words;
    return true;
}

/* Returns the unfinished try at the new run's daily game, or NULL if there is none to go on with.
 */
static Session *resume_daily_try(App *app, const Run *new_run)
{
    const PlayerStore *store = &app->sessions.store;
    Records records = {0};
    Problem problem;
    Session *session = NULL;
    records_load(store->records.text, new_run->game, &records,
                 &problem); /* the session will warn */
    SavedGames saved_games = saved_games_read(store->games.text);
    const SavedGame *saved = unfinished_daily_try(&records, &saved_games, new_run->meta.kind.daily);
    if (saved && saved->state == GAME_UNFINISHED) {
        session = session_resume(&app->sessions, saved, &problem);
        if (!session)
            app_warn(app, &problem);
    }
    saved_games_free(&saved_games);
    records_free(&records);
    return session;
}

static Status play_new_run(App *app, const Arguments *arguments, Run *new_run, GhostChoice *ghosts,
                           Problem *problem)
{
    if (!loop_open(app, arguments->imported_stdin, problem))
        return STATUS_REFUSED;
    const char *record = option_text(arguments, "record");
    int copy_fd = record ? open_record_file(record, problem) : -1;
    if (record && copy_fd < 0)
        return STATUS_REFUSED;

    /* A copy of the replay must begin at the first frame, so --record always starts a new game. */
    Session *session = *new_run->meta.kind.daily && !record ? resume_daily_try(app, new_run) : NULL;
    if (!session)
        session = session_start(&app->sessions, new_run, copy_fd);
    main_menu_open(app);
    play_from_its_menu(app, session, *ghosts);
    *ghosts = (GhostChoice){0};
    loop_run(app, 0);
    return STATUS_OK;
}

static Status run_game(const Arguments *arguments)
{
    Problem problem;
    Run new_run = {0};
    GhostChoice ghosts = {0};
    Status status = STATUS_REFUSED;
    App *app = prepare_app(arguments, &problem);
    if (app && set_up_from_options(app, arguments, &new_run, &ghosts, &problem))
        status = play_new_run(app, arguments, &new_run, &ghosts, &problem);
    run_free(&new_run);
    ghost_choice_free(&ghosts);
    return finish_command(app, status, &problem);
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
                         {"date", "YYYY-MM-DD", "play an earlier day's daily game, as practice"},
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
