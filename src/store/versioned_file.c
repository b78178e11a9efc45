/* Reading, locking and replacing versioned files. */
#include "store/versioned_file.h"

#include "base/lines.h"
#include "base/words.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef enum { LEDGER_READ, LEDGER_SET_ASIDE, LEDGER_UNTOUCHABLE } Reading;

static bool parse(const VersionedFile *ledger, const Text *text, uint64_t *version)
{
    const VersionedFormat *format = ledger->format;
    Lines lines = {0};
    lines_feed(&lines, text_string(text), text->length);
    Problem ignored;
    bool sound = true, ended = false;
    format->clear(ledger->data, true);
    for (char *line; sound && lines_next_of_whole(&lines, &line, &ignored) == LINE_READY;) {
        char *statement = statement_next(&line);
        if (!statement)
            continue;
        if (*version == 0) {
            const char *number = statement_value(statement);
            sound = strcasecmp(statement, format->magic) == 0 && parse_number(number, version) &&
                    *version == format->version;
        } else if (strcasecmp(statement, "end") == 0) {
            ended = true;
        } else {
            sound = !ended && format->take_row(ledger->data, statement);
        }
    }
    lines_free(&lines);
    return sound && ended;
}

static Reading read_ledger(const VersionedFile *ledger, bool locked, Problem *warning)
{
    const char *path = ledger->path.text, *what = ledger->format->what;
    Text text = {0};
    Path aside;
    uint64_t version = 0;
    int failure = read_file(path, ledger->format->size_limit, &text) ? 0 : errno;
    bool parsed = !failure && parse(ledger, &text, &version);
    text_free(&text);
    if (parsed)
        return LEDGER_READ;
    ledger->format->clear(ledger->data, false);
    if (failure == ENOENT || failure == ENOTDIR)
        return LEDGER_READ;
    if (failure && failure != EFBIG) {
        problem_set(warning, "cannot read the %s in %s: %s", what, path, strerror(failure));
    } else if (version > ledger->format->version) {
        problem_set(warning, "the %s in %s are from a newer Prospector, and are left alone", what,
                    path);
    } else if (locked && set_aside(path, &aside)) {
        problem_set(warning, "the file of %s was damaged, and is set aside as %s", what,
                    aside.text);
        return LEDGER_SET_ASIDE;
    } else {
        problem_set(warning, "the file of %s, %s, is damaged, and cannot be set aside", what, path);
    }
    return LEDGER_UNTOUCHABLE;
}

bool versioned_file_load(VersionedFile *ledger, Problem *warning)
{
    /* A lock is needed only to set the file aside. */
    if (read_ledger(ledger, false, warning) == LEDGER_READ)
        return true;
    int lock = lock_folder(ledger->folder);
    if (lock < 0)
        return false;
    Reading reading = read_ledger(ledger, true, warning);
    close(lock);
    return reading == LEDGER_READ;
}

static bool cannot_save(const VersionedFile *ledger, int reason, Problem *warning)
{
    return problem_set(warning, "cannot save %s in %s: %s", ledger->format->what, ledger->folder,
                       strerror(reason));
}

bool versioned_file_lock(VersionedFile *ledger, Problem *warning)
{
    warning->text[0] = '\0';
    ledger->lock = lock_folder(ledger->folder);
    int reason = errno;
    Reading reading = read_ledger(ledger, ledger->lock >= 0, warning);
    return ledger->lock >= 0 ? reading != LEDGER_UNTOUCHABLE : cannot_save(ledger, reason, warning);
}

bool versioned_file_write_beside(const VersionedFile *ledger, const char *path,
                                 const Text *contents, Problem *warning)
{
    return replace_file(path, contents) || cannot_save(ledger, errno, warning);
}

bool versioned_file_write(const VersionedFile *ledger, Problem *warning)
{
    Text text = {0};
    text_printf(&text, "%s %" PRIu64 "\n", ledger->format->magic, ledger->format->version);
    ledger->format->write_rows(ledger->data, &text);
    text_add_string(&text, "end\n");
    bool written = text.length > ledger->format->size_limit /* It could not be read back. */
                       ? cannot_save(ledger, EFBIG, warning)
                       : versioned_file_write_beside(ledger, ledger->path.text, &text, warning);
    text_free(&text);
    return written;
}

void versioned_file_unlock(VersionedFile *ledger)
{
    if (ledger->lock >= 0)
        close(ledger->lock);
    ledger->lock = -1;
}
