/* prospector serve. Nothing that it writes may hold the match up, so all goes through outlets. */
#include "base/outlet.h"
#include "cli/commands.h"
#include "net/server.h"
#include "replay/report.h"
#include "store/catalogue.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LOG_BACKLOG_LIMIT = 64 * 1024 };

typedef struct {
    Path folder;
    size_t keep;
    Outlet log, results, file, copy;
    uint64_t lines_dropped;
    bool warned;
} Archive;

static void log_line(Archive *archive, const Problem *message)
{
    if (archive->log.backlog.length > LOG_BACKLOG_LIMIT) {
        archive->lines_dropped++;
        return;
    }
    Text line = {0};
    if (archive->lines_dropped > 0)
        text_printf(&line,
                    "prospector: %llu lines of this log were dropped, as it was not being read\n",
                    (unsigned long long)archive->lines_dropped);
    archive->lines_dropped = 0;
    text_printf(&line, "prospector: %s\n", message->text);
    outlet_send(&archive->log, line.data, line.length);
    text_free(&line);
}

static void log_event(void *context, const char *name, const char *event)
{
    Problem message;
    problem_set(&message, "%s %s", name, event);
    log_line(context, &message);
}

static void warn_once(Archive *archive)
{
    Problem message;
    problem_set(&message, "cannot save a match (%s); play goes on", strerror(errno));
    if (!archive->warned)
        log_line(archive, &message);
    archive->warned = true;
}

static void close_file(Archive *archive)
{
    if (archive->file.fd < 0)
        return;
    if (!outlet_finish(&archive->file))
        warn_once(archive);
    close(archive->file.fd);
    archive->file.fd = -1;
}

static void begin_match(void *context, const Run *run)
{
    Archive *archive = context;
    Recording file = recording_named(run->game);
    close_file(archive);
    if (catalogue_add(archive->folder.text, &file, archive->keep))
        log_event(archive,
                  "a match has begun:", recording_path(archive->folder.text, file.id).text);
    else
        warn_once(archive);
    archive->file.fd = file.fd;
}

static void add_to_archive(void *context, const char *replay, size_t length)
{
    Archive *archive = context;
    if (!outlet_send(&archive->file, replay, length))
        warn_once(archive);
    if (!outlet_send(&archive->copy, replay, length))
        warn_once(archive);
}

static void end_match(void *context, const Run *run)
{
    Archive *archive = context;
    Text summary = {0};
    if (archive->file.backlog.length == 0) /* else it has until the next match */
        close_file(archive);
    report_summary(run, &summary);
    outlet_send(&archive->results, summary.data, summary.length);
    text_free(&summary);
}

static void send_backlogs(void *context)
{
    Archive *archive = context;
    outlet_flush(&archive->log, 0);
    outlet_flush(&archive->results, 0);
    outlet_flush(&archive->file, 0);
    outlet_flush(&archive->copy, 0);
}

static bool close_archive(Archive *archive, Problem *problem)
{
    close_file(archive);
    bool whole = outlet_finish(&archive->copy) ||
                 problem_set(problem, "cannot write the --record file: %s", strerror(errno));
    if (!outlet_finish(&archive->results) && archive->results.error)
        whole = problem_set(problem, "cannot write to standard output: %s", strerror(errno));
    outlet_finish(&archive->log);
    if (archive->copy.fd >= 0)
        close(archive->copy.fd);
    return whole;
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
    bool ready = !record || (archive->copy.fd = open_record_file(record, true, problem)) >= 0;
    if (ready) {
        log_event(archive, "listening at", listeners.where.data);
        server_run(&match, &listeners);
    }
    listeners_close(&listeners);
    match_free(&match);
    return !ready ? STATUS_REFUSED : close_archive(archive, problem) ? STATUS_OK : STATUS_FAILED;
}

static Status run(const Arguments *arguments)
{
    Problem problem;
    Text password = {0};
    App *app = prepare_app(arguments, &problem);
    if (!app)
        return refuse(&problem);
    Archive archive = {path_of("%s/matches", data_folder().text),
                       (size_t)app->preferences.values[PREFER_KEEP],
                       .log.fd = STDERR_FILENO,
                       .results.fd = STDOUT_FILENO,
                       .file.fd = -1,
                       .copy.fd = -1};
    MatchPlan plan = {.bots = app->preferences.bots,
                      .context = &archive,
                      .started = begin_match,
                      .written = add_to_archive,
                      .ended = end_match,
                      .log = log_event,
                      .tick = send_backlogs};
    const char *named = option_text(arguments, "game");
    const Game *game = named ? game_find(named, &problem) : default_match_game();
    Status status = STATUS_REFUSED;
    if (game && preferences_resolve(&app->preferences, game, &plan.settings, &problem) &&
        read_password(arguments, &password, &problem) &&
        option_number(arguments, "matches", 1, UINT32_MAX, &plan.matches, &problem)) {
        plan.password = password.length ? password.data : NULL;
        status = serve(arguments, &plan, &archive, &problem);
    }
    text_free(&password);
    return conclude(app, status, &problem);
}

const Subcommand serve_command = {
    "serve",
    "",
    "Runs matches for players to join, with no terminal",
    "prospector serve --listen 0.0.0.0:" DEFAULT_PORT " --players 4 --map maze",
    .takes = TAKES_SETTINGS | TAKES_BOTS | TAKES_MATCH,
    .options =
        (const Option[]){
            {"listen", "WHERE", "HOST[:PORT] or a socket's path (default: loopback)"},
            {"game", "GAME", "one with several seats (default: the first such)"},
            {"password-file", "FILE", "holds the password (or $" PASSWORD_VARIABLE ")"},
            {"matches", "N", "stop after this many"},
            {"record", "FILE", "also write the replays to this file"},
            {0}},
    .run = run,
};
