/* Appends to the logs and rotates them. Each line is one write, so that processes can share a log.
 */
#include "arcade/db/logs.h"

#include "base/json.h"

#include <fcntl.h>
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

static void append(const Arcade *arcade, Path path, Text *line)
{
    int lock = is_full(&path) ? lock_folder(path_of("%s/rotation", arcade->folder.text).text) : -1;
    if (lock >= 0 && is_full(&path)) /* another process may have rotated it */
        rename(path.text, path_of("%s.old", path.text).text);
    if (lock >= 0)
        close(lock);
    text_add_string(line, "\n");
    int fd = make_folders(arcade->folder.text)
                 ? open(path.text, O_WRONLY | O_CREAT | O_APPEND, 0666)
                 : -1;
    if (fd >= 0)
        close_keeping_errno(fd, text_write(line, fd));
    text_free(line);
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

void game_line_begin(Text *line, const Run *run, const char *kind, const char *id)
{
    json_open(line, '{');
    json_string_field(line, "time", stamp_now().text);
    json_string_field(line, "id", *id ? id : NULL);
    json_string_field(line, "game", run->game->name);
    json_string_field(line, "kind", kind);
    json_number_field(line, "frames", (int64_t)run_outcome(run, 0).frame);
}

void game_line_end(const Arcade *arcade, Text *line)
{
    json_close(line, '}');
    append(arcade, path_of("%s/games.jsonl", arcade->folder.text), line);
}
