/* Changing a statement in a file that a person has typed, and may type in again. */
#include "base/lines.h"
#include "base/memory.h"
#include "store/config.h"
#include "store/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Writes the line anew if it has an old statement, and says whether it did. */
static bool change_line(const char *line, ConfigChange *change, Text *out)
{
    char *sprites = copy_of_string(line), *cursor = sprites;
    Text kept = {0};
    size_t end = 0;
    bool changed = false;
    for (char *key; (key = statement_next(&cursor));) {
        size_t start = (size_t)(key - sprites);
        end = start + strlen(key);
        bool is_old = change->is_old(change->context, key, statement_value(key));
        if (!is_old || (change->in_place && *change->statement)) {
            text_add_string(&kept, kept.length ? "; " : "");
            text_add(&kept, is_old ? change->statement : line + start,
                     is_old ? strlen(change->statement) : end - start);
            change->statement = is_old ? "" : change->statement;
        }
        changed |= is_old;
    }
    const char *comment = strchr(line + end, '#');
    while (comment && kept.length > 0 && comment[-1] == ' ')
        comment--;
    if (changed)
        text_printf(out, "%s%s", text_string(&kept), comment ? comment : "");
    text_free(&kept);
    free(sprites);
    return changed;
}

static bool change_text(const Text *old, ConfigChange change, Text *out, Problem *problem)
{
    const char *bytes = text_string(old), *newline = strstr(bytes, "\r\n") ? "\r\n" : "\n";
    Lines lines = {0};
    lines_feed(&lines, bytes, old->length);
    LineStatus status;
    char *line;
    for (size_t start = 0; (status = lines_next_of_whole(&lines, &line, problem)) == LINE_READY;
         start = (size_t)lines.whole_bytes) {
        size_t length = out->length;
        bool changed = change_line(line, &change, out);
        if (!changed && lines.encoding == ENCODING_UTF8) {
            start += start > 0 && bytes[start - 1] == '\r' && bytes[start] == '\n';
            text_add(out, bytes + start, strcspn(bytes + start, "\r\n"));
        } else if (!changed) {
            text_add_string(out, line);
        }
        if (!changed || out->length > length)
            text_add_string(out, newline);
    }
    if (*change.statement)
        text_printf(out, "%s%s", change.statement, newline);
    lines_free(&lines);
    return status == LINE_NEEDS_INPUT;
}

bool config_replace(const char *path, ConfigChange change, Problem *problem)
{
    Path folder = path_of("%s", path), real; /* a link to the file stays a link */
    char *slash = strrchr(folder.text, '/');
    if (slash)
        *slash = '\0';
    if (!realpath(path, real.text))
        real = path_of("%s", path);
    Text old = {0}, fresh = {0};
    int lock = lock_folder(folder.text);
    bool is_read = lock >= 0 && (read_file(real.text, CONFIG_SIZE_LIMIT, &old) || errno == ENOENT);
    bool is_text = !is_read || change_text(&old, change, &fresh, problem);
    bool saved = is_read && is_text && replace_file(real.text, &fresh);
    if (!saved)
        problem_set(problem, "cannot save the settings in %s: %s", path,
                    is_text ? strerror(errno) : problem->text);
    if (lock >= 0)
        close(lock);
    text_free(&old);
    text_free(&fresh);
    return saved;
}
