/* Changes one statement in a file that a person has typed, and may type in again. */
#include "base/memory.h"
#include "store/files/config.h"
#include "store/files/files.h"
#include "store/files/line_rewriter.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* If the line has an old statement, writes the changed line and returns true. */
static bool change_line(const char *line, ConfigChange *change, Text *out)
{
    char *copy = copy_of_string(line), *cursor = copy;
    Text kept = {0};
    size_t end = 0;
    bool changed = false;
    for (char *key; (key = statement_next(&cursor));) {
        size_t start = (size_t)(key - copy);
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
    free(copy);
    return changed;
}

bool config_change_text(const Text *old, ConfigChange change, bool (*goes_before)(const char *line),
                        Text *out, Problem *problem)
{
    LineRewriter rewriter;
    Text changed = {0};
    LineStatus status;
    char *line;
    line_rewriter_open(&rewriter, old, out);
    while ((status = line_rewriter_next(&rewriter, &line, problem)) == LINE_READY) {
        if (*change.statement && goes_before && goes_before(line)) {
            line_rewriter_add(&rewriter, change.statement);
            change.statement = "";
        }
        text_cut(&changed, 0);
        if (!change_line(line, &change, &changed)) {
            line_rewriter_keep(&rewriter);
        } else if (changed.length > LINE_LIMIT) {
            problem_set(problem, "a line would be longer than the limit of 64 KiB");
            break;
        } else if (changed.length > 0) {
            line_rewriter_add(&rewriter, changed.data);
        }
    }
    if (*change.statement)
        line_rewriter_add(&rewriter, change.statement);
    line_rewriter_close(&rewriter);
    text_free(&changed);
    return status == LINE_NEEDS_INPUT;
}

static bool change_file(const char *path, ConfigChange change, Problem *problem)
{
    Text old = {0}, fresh = {0};
    bool saved = false;
    if (!read_file(path, CONFIG_SIZE_LIMIT, &old) && errno != ENOENT) {
        problem_set(problem, "%s", strerror(errno));
    } else if (config_change_text(&old, change, NULL, &fresh, problem)) {
        if (fresh.length > CONFIG_SIZE_LIMIT)
            problem_set(problem, "the file would be larger than the limit of 1 MiB");
        else
            saved = replace_file(path, &fresh) || problem_set(problem, "%s", strerror(errno));
    }
    text_free(&old);
    text_free(&fresh);
    return saved;
}

bool config_replace(const char *path, ConfigChange change, Problem *problem)
{
    int lock = lock_folder(folder_of(path).text);
    bool saved = lock >= 0 ? change_file(path, change, problem)
                           : problem_set(problem, "%s", strerror(errno));
    unlock_folder(lock);
    return saved || problem_set(problem, "cannot save the settings in %s: %s", path, problem->text);
}
