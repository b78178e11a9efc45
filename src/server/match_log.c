/* Nothing that a server writes may hold its match up, so all goes through outlets. */
#include "server/match_log.h"

#include "replay/report.h"
#include "store/saved_games.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { LOG_BACKLOG_LIMIT = 64 * 1024 };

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
    output_queue_send(&archive->log, line.data, line.length);
    text_free(&line);
}

void archive_log(void *context, const char *name, const char *event)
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
    if (!output_queue_finish(&archive->file))
        warn_once(archive);
    close(archive->file.fd);
    archive->file.fd = -1;
}

static void begin_match(void *context, const Run *run)
{
    Archive *archive = context;
    Recording file = recording_named(run->game);
    close_file(archive);
    if (archive->host && !archive->host->started(archive->host->context, run))
        *file.id = '\0';
    else if (catalogue_add(archive->folder.text, &file, archive->keep))
        archive_log(archive,
                    "a match has begun:", recording_path(archive->folder.text, file.id).text);
    else
        warn_once(archive);
    archive->file.fd = file.fd;
    copy_string(archive->id, sizeof archive->id, file.id);
}

static void add_to_archive(void *context, const char *replay, size_t length)
{
    Archive *archive = context;
    if (!output_queue_send(&archive->file, replay, length))
        warn_once(archive);
    if (!output_queue_send(&archive->copy, replay, length))
        warn_once(archive);
}

/* One write, so that servers which share the folder do not mix their lines. */
static void keep_result(Archive *archive, const Run *run, const char *summary)
{
    Text line = {0};
    View view = {0};
    meta_fill_view(&run->meta, &view);
    text_printf(&line, "%s %s", run->meta.date, archive->id);
    for (int seat = 0; seat < run->seats; seat++)
        text_printf(&line, " %d:%s", seat + 1, view.names[seat] ? view.names[seat] : "-");
    text_printf(&line, " %s", summary);
    int fd =
        open(path_of("%s/results", archive->folder.text).text, O_WRONLY | O_CREAT | O_APPEND, 0666);
    if (fd < 0 || !close_keeping_errno(fd, text_write(&line, fd)))
        warn_once(archive);
    text_free(&line);
}

static void end_match(void *context, const Run *run)
{
    Archive *archive = context;
    Text summary = {0};
    if (archive->file.backlog.length == 0) /* else it has until the next match */
        close_file(archive);
    report_summary(run, &summary);
    output_queue_send(&archive->results, summary.data, summary.length);
    if (*archive->id)
        keep_result(archive, run, summary.data);
    if (archive->host)
        archive->host->ended(archive->host->context, run, archive->id);
    text_free(&summary);
}

static void send_backlogs(void *context)
{
    Archive *archive = context;
    output_queue_flush(&archive->log, 0);
    output_queue_flush(&archive->results, 0);
    output_queue_flush(&archive->file, 0);
    output_queue_flush(&archive->copy, 0);
}

bool archive_close(Archive *archive, Problem *problem)
{
    close_file(archive);
    bool whole = output_queue_finish(&archive->copy) ||
                 problem_set(problem, "cannot write the --record file: %s", strerror(errno));
    if (!output_queue_finish(&archive->results) && archive->results.error)
        whole = problem_set(problem, "cannot write to standard output: %s", strerror(errno));
    output_queue_finish(&archive->log);
    if (archive->copy.fd >= 0)
        close(archive->copy.fd);
    return whole;
}

Path archive_folder(void)
{
    return path_of("%s/matches", data_folder().text);
}

MatchPlan archive_open(Archive *archive, const Preferences *preferences, const MatchHost *host)
{
    *archive = (Archive){host,
                         archive_folder(),
                         (size_t)preferences->values[PREFER_KEEP],
                         .log.fd = STDERR_FILENO,
                         .results.fd = STDOUT_FILENO,
                         .file.fd = -1,
                         .copy.fd = -1};
    return (MatchPlan){.bots = preferences->bots,
                       .aids_off = preferred_aids_off(preferences),
                       .one_seat_each = host,
                       .context = archive,
                       .started = begin_match,
                       .written = add_to_archive,
                       .ended = end_match,
                       .log = archive_log,
                       .tick = send_backlogs};
}
