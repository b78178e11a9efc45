/* Reads a password from a file, a pipe or the environment. */
#include "cli/io/password.h"

#include "base/lines.h"
#include "net/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Reads no further than the first line, because the file may be a pipe that stays open. */
static bool read_first_line(const char *path, Lines *lines, char **line, Problem *problem)
{
    int fd = open(path, O_RDONLY);
    LineStatus status = LINE_NEEDS_INPUT;
    ssize_t length = fd < 0 ? -1 : 1;
    while (status == LINE_NEEDS_INPUT && length > 0) {
        if ((length = lines_read(lines, fd)) == 0)
            lines_finish(lines);
        status = length < 0 ? LINE_REFUSED : lines_next(lines, line, problem);
    }
    if (length < 0)
        problem_set(problem, "%s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return length >= 0;
}

bool read_password(const Arguments *arguments, Text *password, Problem *problem)
{
    const char *path = option_text(arguments, "password-file"),
               *variable = getenv(PASSWORD_VARIABLE);
    Lines lines = {0};
    char *line = NULL;
    bool good = !path || read_first_line(path, &lines, &line, problem);
    if (!path && variable) {
        lines_feed(&lines, variable, strlen(variable));
        lines_finish(&lines);
        lines_next(&lines, &line, problem);
    }
    text_add_string(password, line ? line : "");
    if (good && ((path && password->length == 0) || password->length > PASSWORD_LIMIT))
        good = problem_set(problem, "a password is one line of 1 to %d bytes", PASSWORD_LIMIT);
    lines_free(&lines);
    return good;
}
