/* Writes a match server's files and log through output queues, so that no write delays a match. */
#include "server/match_log.h"

#include "replay/report.h"
#include "store/saves/saved_games.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LOG_BACKLOG_LIMIT = 64 * 1024 };

static void log_line(MatchLog *match_log, const Problem *message)
{
    if (match_log->log.backlog.length > LOG_BACKLOG_LIMIT) {
        match_log->lines_dropped++;
        return;
    }
    Text line = {0};
    if (match_log->lines_dropped > 0)
        text_printf(&line,
                    "prospector: %llu lines of this log were dropped, as it was not being read\n",
                    (unsigned long long)match_log->lines_dropped);
    match_log->lines_dropped = 0;
    text_printf(&line, "prospector: %s\n", message->text);
    output_queue_send(&match_log->log, line.data, line.length);
    text_free(&line);
}

void match_log_event(void *context, const char *name, const char *event)
{
    Problem message;
    problem_set(&message, "%s %s", name, event);
    log_line(context, &message);
}

static void warn_once(MatchLog *match_log)
{
    Problem message;
    problem_set(&message, "cannot save a match (%s); play goes on", strerror(errno));
    if (!match_log->warned)
        log_line(match_log, &message);
    match_log->warned = true;
}

static void close_file(MatchLog *match_log)
{
    if (match_log->file.fd < 0)
        return;
    if (!output_queue_finish(&match_log->file))
        warn_once(match_log);
    close(match_log->file.fd);
    match_log->file.fd = -1;
}

static void begin_match(void *context, const Run *run)
{
    MatchLog *match_log = context;
    Recording file = recording_named(run->game);
    match_log->run = run;
    close_file(match_log);
    if (match_log->host && !match_log->host->started(match_log->host->context, run))
        *file.id = '\0';
    else if (saved_games_add(match_log->folder.text, &file, match_log->keep))
        match_log_event(match_log,
                        "a match has begun:", recording_path(match_log->folder.text, file.id).text);
    else
        warn_once(match_log);
    match_log->file.fd = file.fd;
    copy_string(match_log->id, sizeof match_log->id, file.id);
}

static void write_replay(void *context, const char *replay, size_t length)
{
    MatchLog *match_log = context;
    if (!output_queue_send(&match_log->file, replay, length))
        warn_once(match_log);
    if (match_log->copy.is_held && run_outcome(match_log->run, 0).frame > 0)
        output_queue_release(&match_log->copy);
    if (!output_queue_send(&match_log->copy, replay, length))
        warn_once(match_log);
}

/* Appends the result in one write, so that servers which share the folder do not mix their lines.
 */
static void keep_result(MatchLog *match_log, const Run *run, const char *summary)
{
    Text line = {0};
    View view = {0};
    meta_fill_view(&run->meta, &view);
    text_printf(&line, "%s %s", run->meta.date, match_log->id);
    for (int seat = 0; seat < run->seats; seat++)
        text_printf(&line, " %d:%s", seat + 1, view.text.names[seat] ? view.text.names[seat] : "-");
    text_printf(&line, " %s", summary);
    int fd = open(path_of("%s/results", match_log->folder.text).text, O_WRONLY | O_CREAT | O_APPEND,
                  0666);
    if (fd < 0 || !close_keeping_errno(fd, text_write(&line, fd)))
        warn_once(match_log);
    text_free(&line);
}

static void end_match(void *context, const Run *run,
                      const StartingPlayer starting_players[MAX_SEATS])
{
    MatchLog *match_log = context;
    Text summary = {0};
    /* Otherwise the queue has until the next match to drain. */
    if (match_log->file.backlog.length == 0)
        close_file(match_log);
    report_summary(run, &summary);
    output_queue_send(&match_log->results, summary.data, summary.length);
    if (*match_log->id)
        keep_result(match_log, run, summary.data);
    if (match_log->host)
        match_log->host->ended(match_log->host->context, run, starting_players, match_log->id);
    text_free(&summary);
}

static void send_backlogs(void *context)
{
    MatchLog *match_log = context;
    output_queue_flush(&match_log->log, 0);
    output_queue_flush(&match_log->results, 0);
    output_queue_flush(&match_log->file, 0);
    output_queue_flush(&match_log->copy, 0);
}

bool match_log_close(MatchLog *match_log, Problem *problem)
{
    close_file(match_log);
    if (match_log->host)
        match_log->host->closed(match_log->host->context);
    bool whole = output_queue_finish(&match_log->copy) ||
                 problem_set(problem, "cannot write the --record file: %s", strerror(errno));
    if (!output_queue_finish(&match_log->results) && match_log->results.error)
        whole = problem_set(problem, "cannot write to standard output: %s", strerror(errno));
    output_queue_finish(&match_log->log);
    if (match_log->copy.fd >= 0)
        close(match_log->copy.fd);
    return whole;
}

Path match_log_folder(void)
{
    return path_of("%s/matches", data_folder().text);
}

MatchConfig match_log_open(MatchLog *match_log, const Preferences *preferences,
                           const MatchHooks *host)
{
    *match_log = (MatchLog){host,
                            match_log_folder(),
                            (size_t)preferences->values[PREFER_KEEP],
                            .log.fd = STDERR_FILENO,
                            .results.fd = STDOUT_FILENO,
                            .file.fd = -1,
                            .copy.fd = -1};
    return (MatchConfig){.bots = preferences->texts[PREFER_BOTS],
                         .aids_off = preferred_aids_off(preferences),
                         .one_seat_each = host,
                         .context = match_log,
                         .started = begin_match,
                         .written = write_replay,
                         .ended = end_match,
                         .log = match_log_event,
                         .tick = send_backlogs};
}
