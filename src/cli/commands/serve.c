/* prospector serve: runs matches for network players, with no terminal. */
#include "arcade/db/open.h"
#include "arcade/policy/match_results.h"
#include "cli/app_setup.h"
#include "cli/arguments.h"
#include "cli/command_list.h"
#include "cli/io/open_file.h"
#include "cli/io/password.h"
#include "cli/io/print.h"
#include "net/server.h"
#include "server/match_log.h"

static Status serve(const Arguments *arguments, const MatchConfig *config, MatchLog *match_log,
                    Problem *problem)
{
    const char *where = option_text(arguments, "listen"),
               *record = option_text(arguments, "record");
    Match match;
    Listeners listeners;
    if (!match_init(&match, config, problem) || !address_is_valid(where ? where : "", problem))
        return STATUS_REFUSED;
    if (!listeners_open(&listeners, where ? where : "", problem))
        return STATUS_FAILED;
    bool ready = !record || (match_log->copy.fd = open_record_file(record, problem)) >= 0;
    if (ready) {
        output_queue_hold(&match_log->copy);
        match_log_event(match_log, "listening at", listeners.where.data);
        server_run(&match, &listeners);
    }
    listeners_close(&listeners);
    match_free(&match);
    return !ready                                ? STATUS_REFUSED
           : match_log_close(match_log, problem) ? STATUS_OK
                                                 : STATUS_FAILED;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    Text password = {0};
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    MatchLog match_log;
    Arcade arcade = {0};
    MatchResults results;
    bool is_in_arcade = is_an_arcade_socket(option_text(arguments, "listen"));
    if (is_in_arcade && (!arcade_load_for_visit(&arcade, NULL, &problem) ||
                         !arcade_open(&arcade, ARCADE_TO_WRITE, &problem)))
        return finish_command(app, STATUS_REFUSED, &problem);
    const MatchHooks *hooks =
        is_in_arcade ? match_results_hooks(&results, &arcade, option_text(arguments, "listen"))
                     : NULL;
    MatchConfig config = match_log_open(&match_log, &app->preferences, hooks);
    config.is_rated = is_in_arcade;
    const char *named = option_text(arguments, "game");
    const Game *game = named ? game_find(named, &problem) : default_match_game();
    Status status = STATUS_REFUSED;
    if (game && preferences_resolve(&app->preferences, game, &config.settings, &problem) &&
        read_password(arguments, &password, &problem) &&
        option_number(arguments, "matches", 1, UINT32_MAX, &config.matches, &problem)) {
        config.password = password.length ? password.data : NULL;
        status = serve(arguments, &config, &match_log, &problem);
    }
    text_free(&password);
    arcade_close(&arcade);
    return finish_command(app, status, &problem);
}

const Subcommand serve_command = {
    "serve",
    "",
    "Runs matches for players to join, with no terminal",
    "prospector serve --listen 0.0.0.0:" DEFAULT_PORT " --players 4 --map maze",
    .takes = TAKES_SETTINGS | TAKES_BOTS | TAKES_MATCH,
    .options =
        (const Option[]){
            {"listen", "WHERE",
             "listen at HOST[:PORT] or a socket's path (default: this machine only)"},
            {"game", "GAME", "which multiplayer game to serve; so far there is only one"},
            {"password-file", "FILE",
             "require the password on this file's first line (default: $" PASSWORD_VARIABLE ")"},
            {"matches", "N", "stop the server after this many matches"},
            {"record", "FILE", "also write the replays to this file"},
            {0}},
    .run = run,
};
