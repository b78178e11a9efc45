/* Reads, locks and replaces versioned files. */
#include "store/files/versioned_file.h"

#include "base/lines.h"
#include "base/words.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

typedef enum { FILE_READ, FILE_SET_ASIDE, FILE_LEFT_ALONE } ReadResult;

static bool parse(const VersionedFile *file, const Text *text, uint64_t *version)
{
    const VersionedFormat *format = file->format;
    Lines lines = {0};
    lines_feed(&lines, text_string(text), text->length);
    Problem ignored;
    bool valid = true, ended = false;
    format->clear(file->data, true);
    for (char *line; valid && lines_next_of_whole(&lines, &line, &ignored) == LINE_READY;) {
        char *statement = statement_next(&line);
        if (!statement)
            continue;
        if (*version == 0) {
            const char *number = statement_value(statement);
            valid = strcasecmp(statement, format->magic) == 0 && parse_number(number, version) &&
                    *version >= 1 && *version <= format->version;
        } else if (strcasecmp(statement, "end") == 0) {
            ended = true;
        } else {
            valid = !ended && format->take_row(file->data, statement);
        }
    }
    lines_free(&lines);
    return valid && ended;
}

static ReadResult read_rows(const VersionedFile *file, bool locked, Problem *warning)
{
    const char *path = file->path.text, *what = file->format->what;
    Text text = {0};
    Path aside;
    uint64_t version = 0;
    int failure = read_file(path, file->format->size_limit, &text) ? 0 : errno;
    bool parsed = !failure && parse(file, &text, &version);
    text_free(&text);
    if (parsed)
        return FILE_READ;
    file->format->clear(file->data, false);
    if (failure == ENOENT || failure == ENOTDIR)
        return FILE_READ;
    if (failure && failure != EFBIG) {
        problem_set(warning, "cannot read the %s in %s: %s", what, path, strerror(failure));
    } else if (version > file->format->version) {
        problem_set(warning, "the %s in %s are from a newer Prospector, and are left alone", what,
                    path);
    } else if (locked && set_aside(path, &aside)) {
        problem_set(warning, "the file of %s was damaged, and is set aside as %s", what,
                    aside.text);
        return FILE_SET_ASIDE;
    } else {
        problem_set(warning, "the file of %s, %s, is damaged, and cannot be set aside", what, path);
    }
    return FILE_LEFT_ALONE;
}

bool versioned_file_load(VersionedFile *file, Problem *warning)
{
    /* A lock is needed only to set the file aside. */
    if (read_rows(file, false, warning) == FILE_READ)
        return true;
    int lock = lock_folder(file->folder);
    if (lock < 0)
        return false;
    ReadResult result = read_rows(file, true, warning);
    unlock_folder(lock);
    return result == FILE_READ;
}

static bool cannot_save(const VersionedFile *file, int reason, Problem *warning)
{
    return problem_set(warning, "cannot save %s in %s: %s", file->format->what, file->folder,
                       strerror(reason));
}

bool versioned_file_lock(VersionedFile *file, Problem *warning)
{
    warning->text[0] = '\0';
    file->lock = lock_folder(file->folder);
    int reason = errno;
    ReadResult result = read_rows(file, file->lock >= 0, warning);
    return file->lock >= 0 ? result != FILE_LEFT_ALONE : cannot_save(file, reason, warning);
}

bool versioned_file_write_beside(const VersionedFile *file, const char *path, const Text *contents,
                                 Problem *warning)
{
    return replace_file(path, contents) || cannot_save(file, errno, warning);
}

bool versioned_file_write(const VersionedFile *file, Problem *warning)
{
    Text text = {0};
    text_printf(&text, "%s %" PRIu64 "\n", file->format->magic, file->format->version);
    file->format->write_rows(file->data, &text);
    text_add_string(&text, "end\n");
    bool written = text.length > file->format->size_limit /* It could not be read back. */
                       ? cannot_save(file, EFBIG, warning)
                       : versioned_file_write_beside(file, file->path.text, &text, warning);
    text_free(&text);
    return written;
}

void versioned_file_unlock(VersionedFile *file)
{
    unlock_folder(file->lock);
    file->lock = -1;
}
