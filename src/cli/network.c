/* prospector serve and prospector join. */
#include "cli/commands.h"
#include "net/server.h"
#include "replay/report.h"
#include "store/recordings.h"
#include "ui/online.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PASSWORD_VARIABLE "PROSPECTOR_PASSWORD"

typedef struct {
    Path folder;
    size_t keep;
    Recording file;
    int copy_fd;
    bool warned;
} Archive;

/* The first line of a file, or else a variable. A command line is there for anyone to read. */
static bool read_password(const Arguments *arguments, Text *password, Problem *problem)
{
    const char *path = option_text(arguments, "password-file"),
               *variable = getenv(PASSWORD_VARIABLE);
    Text contents = {0};
    Lines lines = {0};
    char *line = NULL;
    bool good = !path || read_file(path, LINE_LIMIT, &contents) ||
                problem_set(problem, "%s: %s", path, strerror(errno));
    if (!path && variable)
        text_add_string(&contents, variable);
    lines_feed(&lines, text_string(&contents), contents.length);
    lines_finish(&lines);
    if (good && lines_next(&lines, &line, problem) == LINE_READY)
        text_add_string(password, line);
    if (good && ((path && password->length == 0) || password->length > PASSWORD_LIMIT))
        good = problem_set(problem, "a password is one line of 1 to %d bytes", PASSWORD_LIMIT);
    text_free(&contents);
    lines_free(&lines);
    return good;
}

static void print_summary(const Run *run)
{
    Text summary = {0};
    report_summary(run, &summary);
    print_text(&summary);
    fflush(stdout);
    text_free(&summary);
}

static void warn_once(Archive *archive)
{
    if (!archive->warned)
        say("cannot save a match (%s); play goes on", strerror(errno));
    archive->warned = true;
}

static void open_archive(void *context, const Run *run)
{
    Archive *archive = context;
    recordings_prune(archive->folder.text, archive->keep - 1);
    if (recording_create(archive->folder.text, run->game, &archive->file))
        say("a match has begun: %s", recording_path(archive->folder.text, archive->file.id).text);
    else
        warn_once(archive);
}

static void add_to_archive(void *context, const char *replay, size_t length)
{
    Archive *archive = context;
    const int fds[] = {archive->file.fd, archive->copy_fd};
    for (int i = 0; i < 2; i++)
        if (fds[i] >= 0 && write_all(fds[i], replay, length) != length)
            warn_once(archive);
}

static void close_archive(void *context, const Run *run)
{
    Archive *archive = context;
    if (archive->file.fd >= 0)
        close(archive->file.fd);
    print_summary(run);
}

static Status serve(const Arguments *arguments, const MatchPlan *plan, Archive *archive,
                    Problem *problem)
{
    const char *where = option_text(arguments, "listen"),
               *record = option_text(arguments, "record");
    Match match;
    Listeners listeners;
    if (!match_init(&match, plan, problem) || !address_is_sound(where ? where : "", problem))
        return STATUS_REFUSED;
    if (!listeners_open(&listeners, where ? where : "", problem))
        return STATUS_FAILED;
    bool ready = !record || (archive->copy_fd = open_record_file(record, problem)) >= 0;
    if (ready) {
        say("listening at %s", listeners.where.data);
        server_run(&match, &listeners);
    }
    if (archive->copy_fd >= 0)
        close(archive->copy_fd);
    listeners_close(&listeners);
    match_free(&match);
    return ready ? STATUS_OK : STATUS_REFUSED;
}

static Status run_serve(const Arguments *arguments)
{
    Problem problem;
    Text password = {0};
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Archive archive = {path_of("%s/matches", data_folder().text), app->preferences.keep,
                       .copy_fd = -1};
    MatchPlan plan = {.settings = *preferred_settings(&app->preferences, match_game()),
                      .bots = app->preferences.bots,
                      .context = &archive,
                      .started = open_archive,
                      .written = add_to_archive,
                      .ended = close_archive,
                      .log = say};
    Status status = STATUS_REFUSED;
    if (read_password(arguments, &password, &problem) &&
        option_number(arguments, "matches", 1, UINT32_MAX, &plan.matches, &problem)) {
        plan.password = password.length ? password.data : NULL;
        status = serve(arguments, &plan, &archive, &problem);
    }
    text_free(&password);
    return conclude(app, status, &problem);
}

static bool fill_ticket(const Arguments *arguments, Ticket *ticket, Problem *problem)
{
    const char *name = option_text(arguments, "name"), *user = getenv("USER");
    if (name && !is_player_name(name))
        return problem_set(problem, "--name takes 1 to %d letters, digits, '-', '_' or '.'",
                           NAME_SIZE - 1);
    copy_string(ticket->name, sizeof ticket->name,
                name                           ? name
                : user && is_player_name(user) ? user
                                               : "player");
    ticket->where = arguments->operands[0];
    ticket->watching = option_text(arguments, "watch");
    return address_is_sound(ticket->where, problem);
}

static Status join(const Arguments *arguments, App *app, const Ticket *ticket, Problem *problem)
{
    const char *record = option_text(arguments, "record");
    Client client;
    Status status = STATUS_REFUSED;
    bool left = false;
    if (!client_open(&client, ticket)) {
        status = STATUS_FAILED;
        *problem = client.problem;
    } else if (app_open(app, false, problem) &&
               (!record || (client.record_fd = open_record_file(record, problem)) >= 0)) {
        left = online_run(app, &client, match_game());
        terminal_close();
        status = client.state == CLIENT_FAILED ? STATUS_FAILED : STATUS_OK;
        *problem = client.problem;
        if (client_run(&client) && client_run(&client)->ended)
            print_summary(client_run(&client));
        if (client.state == CLIENT_CLOSED)
            app_say_later(app, client.problem.text);
    }
    if (client.record_fd >= 0)
        close(client.record_fd);
    client_close(&client, left);
    return status;
}

static Status run_join(const Arguments *arguments)
{
    Problem problem;
    Ticket ticket = {0};
    Text password = {0};
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Status status = STATUS_REFUSED;
    if (fill_ticket(arguments, &ticket, &problem) &&
        read_password(arguments, &password, &problem)) {
        ticket.password = password.length ? password.data : NULL;
        online_token(data_folder().text, ticket.token);
        status = join(arguments, app, &ticket, &problem);
    }
    text_free(&password);
    return conclude(app, status, &problem);
}

const Subcommand serve_command = {
    "serve",
    "",
    "Runs Tunneler matches for players to join, with no terminal",
    "prospector serve --listen 0.0.0.0:" DEFAULT_PORT " --players 4 --map maze",
    .takes = TAKES_SETTINGS | TAKES_BOTS | TAKES_MATCH,
    .options =
        (const Option[]){
            {"listen", "WHERE", "HOST[:PORT] or a socket's path (default: loopback)"},
            {"password-file", "FILE", "holds the password (or $" PASSWORD_VARIABLE ")"},
            {"matches", "N", "stop after this many"},
            {"record", "FILE", "also write the replays to this file"},
            {0}},
    .run = run_serve,
};

const Subcommand join_command = {
    "join",
    "WHERE",
    "Plays or watches a match at HOST[:PORT] or a socket's path",
    "prospector join localhost --name ada",
    .least = 1,
    .most = 1,
    .takes = TAKES_LOOK | TAKES_KEYS,
    .options = (const Option[]){{"watch", NULL, "look on instead of playing"},
                                {"name", "NAME", "your name in the match (default: $USER)"},
                                {"password-file", "FILE",
                                 "send its first line (or $" PASSWORD_VARIABLE ")"},
                                {"record", "FILE", "write the last match's replay to this file"},
                                {0}},
    .run = run_join,
};
