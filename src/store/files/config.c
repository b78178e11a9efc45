/* Reads a file of statements. */
#include "store/files/config.h"

#include "base/lines.h"
#include "store/files/files.h"

#include <errno.h>
#include <string.h>

static bool take_lines(Lines *lines, ConfigTaker *take, void *context, Problem *problem)
{
    char *line;
    LineStatus status;
    while ((status = lines_next(lines, &line, problem)) == LINE_READY)
        for (char *key; (key = statement_next(&line));) {
            char *value = statement_value(key);
            if (!take(context, key, value, problem))
                return false;
        }
    return status == LINE_NEEDS_INPUT;
}

bool config_read(const char *path, bool required, ConfigTaker *take, void *context,
                 Problem *problem)
{
    Text text = {0};
    Lines lines = {0};
    bool good;
    if (read_file(path, CONFIG_SIZE_LIMIT, &text)) {
        lines_feed(&lines, text_string(&text), text.length);
        lines_finish(&lines);
        good = take_lines(&lines, take, context, problem) ||
               problem_locate(problem, path, lines.number);
    } else {
        good = (!required && (errno == ENOENT || errno == ENOTDIR)) ||
               problem_set(problem, "%s: %s", path,
                           errno == EFBIG ? "larger than the limit of 1 MiB" : strerror(errno));
    }
    text_free(&text);
    lines_free(&lines);
    return good;
}
