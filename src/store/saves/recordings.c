/* Names, opens, locks and repairs recordings. */
#include "store/saves/recordings.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

Path recording_path(const char *folder, const char *id)
{
    return path_of("%s/%s" RECORDING_SUFFIX, folder, id);
}

Recording recording_named(const Game *game)
{
    Recording recording = {.fd = -1};
    struct timespec now;
    struct tm day;
    char stamp[sizeof "20000101-000000"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &day));
    snprintf(recording.id, sizeof recording.id, "%s-%06ld-%ld-%.12s", stamp, now.tv_nsec / 1000,
             (long)getpid(), game->name);
    return recording;
}

bool recording_create(const char *folder, Recording *recording)
{
    recording->fd = make_folders(folder) ? open(recording_path(folder, recording->id).text,
                                                O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0666)
                                         : -1;
    if (recording->fd >= 0)
        try_lock(recording->fd);
    return recording->fd >= 0;
}

/* What is added will be UTF-8, so a save that an editor has left in UTF-16 is turned into that. */
static bool make_utf8(const char *path)
{
    int fd = open(path, O_RDONLY);
    Lines lines = {0};
    Text text = {0};
    Problem ignored;
    LineStatus status = LINE_NEEDS_INPUT;
    for (bool more = fd >= 0;
         more && status == LINE_NEEDS_INPUT && lines.encoding != ENCODING_UTF8;) {
        if (!(more = lines_read(&lines, fd) > 0))
            lines_finish(&lines);
        for (char *line; (status = lines_next(&lines, &line, &ignored)) == LINE_READY;)
            text_printf(&text, "%s\n", line);
    }
    bool is_utf16 = lines.encoding == ENCODING_UTF16_LE || lines.encoding == ENCODING_UTF16_BE;
    bool done = !is_utf16 || (status == LINE_NEEDS_INPUT && replace_file(path, &text));
    lines_free(&lines);
    text_free(&text);
    return fd >= 0 && close_keeping_errno(fd, done);
}

bool recording_reopen(const char *folder, const char *id, Recording *recording)
{
    copy_string(recording->id, sizeof recording->id, id);
    Path path = recording_path(folder, id);
    recording->fd = make_utf8(path.text) ? open(path.text, O_RDWR | O_APPEND) : -1;
    if (recording->fd < 0) /* On a read-only disk the game can still go on, unsaved. */
        recording->fd = open(path.text, O_RDONLY);
    if (recording->fd >= 0 && !try_lock(recording->fd)) {
        close(recording->fd);
        recording->fd = -1;
        errno = EBUSY;
    }
    return recording->fd >= 0;
}

bool recording_run(int fd, Script *script)
{
    script->lines.may_end_in_zeros = true;
    return script_read(script, fd) && script_take_last_line(script) && script_begin(script);
}

bool recording_trim(const Recording *recording, const Script *script)
{
    off_t size = lseek(recording->fd, 0, SEEK_END), whole = (off_t)script->lines.whole_bytes;
    if (whole > size) /* The last line was accepted without a newline. */
        return write_all(recording->fd, "\n", 1) == 1;
    return ftruncate(recording->fd, whole) == 0;
}

bool recording_is_live(const char *path)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return false;
    bool live = flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(fd);
    return live;
}

bool recording_is_missing(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT;
    return status.st_size == 0;
}
