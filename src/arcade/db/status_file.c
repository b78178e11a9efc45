/* Reads, writes and locks status files. */
#include "arcade/db/status_file.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { LONGEST_LINE = 1024 };

bool status_file_read(const char *path, char *line, size_t size)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    ssize_t length = fd < 0 ? 0 : read(fd, line, size - 1);
    line[length > 0 ? length : 0] = '\0';
    line[strcspn(line, "\r\n")] = '\0';
    return fd >= 0 && close_keeping_errno(fd, *line);
}

bool status_file_write(const char *path, const char *text)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    return fd >= 0 && close_keeping_errno(fd, write_all(fd, text, strlen(text)) == strlen(text));
}

int status_file_lock(const char *path)
{
    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0 || (flock(fd, LOCK_EX | LOCK_NB) == 0 && ftruncate(fd, 0) == 0))
        return fd;
    close_keeping_errno(fd, false);
    return -1;
}

/* The file is overwritten and not truncated, so that no reader finds it empty. The remains of a
 * longer line come after the newline. */
void status_file_update(int fd, const char *format, ...)
{
    char line[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line - 1, format, arguments);
    va_end(arguments);
    size_t length = strlen(line);
    line[length++] = '\n';
    if (lseek(fd, 0, SEEK_SET) == 0)
        write_all(fd, line, length);
}
