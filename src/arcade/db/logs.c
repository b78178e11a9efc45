/* Appends to the logs and rotates them. Each line is one write, so that processes can share a log.
 */
#include "arcade/db/logs.h"

#include "base/json.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOG_LIMIT = 4 * 1024 * 1024 };

typedef struct {
    char text[sizeof "2000-01-01T00:00:00Z"];
} Stamp;

static Stamp stamp_now(void)
{
    Stamp stamp;
    time_t now = time(NULL);
    struct tm day;
    strftime(stamp.text, sizeof stamp.text, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &day));
    return stamp;
}

static bool is_full(const Path *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 && status.st_size > LOG_LIMIT;
}

/* A write that failed part way leaves a line with no end. */
static bool ends_in_torn_line(int fd)
{
    char last = '\n';
    off_t size = lseek(fd, 0, SEEK_END);
    return size > 0 && pread(fd, &last, 1, size - 1) == 1 && last != '\n';
}

/* Frees the line. Returns how many bytes the log has grown by. */
static size_t append(const Arcade *arcade, Path path, Text *line)
{
    int lock = is_full(&path) ? lock_folder(path_of("%s/rotation", arcade->folder.text).text) : -1;
    if (lock >= 0 && is_full(&path)) /* another process may have rotated it */
        rename(path.text, path_of("%s.old", path.text).text);
    unlock_folder(lock);
    int fd =
        make_folders(arcade->folder.text) ? open(path.text, O_RDWR | O_CREAT | O_APPEND, 0666) : -1;
    size_t written = 0;
    if (fd >= 0) {
        Text whole = {0};
        text_printf(&whole, "%s%s\n", ends_in_torn_line(fd) ? "\n" : "", text_string(line));
        written = write_all(fd, whole.data, whole.length);
        text_free(&whole);
        close(fd);
    }
    text_free(line);
    return written;
}

Path arcade_log_path(const Arcade *arcade)
{
    return path_of("%s/log", arcade->folder.text);
}

void arcade_log(const Arcade *arcade, const char *format, ...)
{
    char event[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(event, sizeof event, format, arguments);
    va_end(arguments);
    make_printable(event);
    Text line = {0};
    text_printf(&line, "%s %s", stamp_now().text, event);
    append(arcade, arcade_log_path(arcade), &line);
}

void log_try(const Arcade *arcade, const char *event, const Account *player,
             const GameRecord *record)
{
    arcade_log(arcade, "%s %s %s %s: the game of %s, score %" PRIu64 ", %" PRIu64 " frames", event,
               player->id, player->name, record->id, record->date, record->score, record->frames);
}

void log_replay_use(const Arcade *arcade, const char *event, const Account *viewer,
                    const char *game_id)
{
    arcade_log(arcade, "%s %s %s %s", event, viewer->id, *viewer->name ? viewer->name : "-",
               game_id);
}

void game_line_begin(Text *line, const Run *run, const char *kind, const char *id)
{
    json_open(line, '{');
    json_string_field(line, "time", stamp_now().text);
    json_string_field(line, "id", *id ? id : NULL);
    json_string_field(line, "game", run->game->name);
    json_string_field(line, "kind", kind);
    json_number_field(line, "frames", (int64_t)run_outcome(run, 0).frame);
}

static Path games_log_path(const Arcade *arcade)
{
    return path_of("%s/games.jsonl", arcade->folder.text);
}

static int64_t games_log_size(const Arcade *arcade)
{
    struct stat status;
    return stat(games_log_path(arcade).text, &status) == 0 ? status.st_size : 0;
}

void game_line_end(const Arcade *arcade, Text *line)
{
    json_close(line, '}');
    size_t added = append(arcade, games_log_path(arcade), line);
    /* This release's own line needs no import, so it is marked as read if all before it are. */
    database_run(arcade->database,
                 "UPDATE counters SET value = ?1 WHERE name = 'games log read' AND value = ?1 - ?2",
                 VALUES(NUMBER(games_log_size(arcade)), NUMBER(added)));
}

static int64_t bytes_read(const Arcade *arcade)
{
    return database_number(arcade->database,
                           "SELECT value FROM counters WHERE name = 'games log read'", NULL);
}

bool games_log_has_unread_lines(const Arcade *arcade)
{
    return games_log_size(arcade) != bytes_read(arcade);
}

void games_log_read_new_lines(const Arcade *arcade, Text *out)
{
    Path path = games_log_path(arcade);
    int64_t from = bytes_read(arcade);
    if (from == 0 || from > games_log_size(arcade)) { /* it may have been rotated */
        read_file(path_of("%s.old", path.text).text, 2 * LOG_LIMIT, out);
        text_add_string(out, "\n");
        from = 0;
    }
    size_t before = out->length;
    int fd = open(path.text, O_RDONLY);
    if (fd >= 0)
        close_keeping_errno(fd, lseek(fd, from, SEEK_SET) == from &&
                                    read_whole(fd, 2 * LOG_LIMIT, out));
    database_run(arcade->database, "INSERT OR REPLACE INTO counters VALUES ('games log read', ?1)",
                 VALUES(NUMBER(from + (int64_t)(out->length - before))));
}
