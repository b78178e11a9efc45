/* Gives a command a stdio stream that replaces its output file. */
#include "cli/io/output.h"

#include "store/files/replacement.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Replacement replacement;
static bool is_replacing;
static const char *name;

static FILE *open_replacement(const char *path)
{
    if (!replacement_start(&replacement, path))
        return NULL;
    FILE *file = fdopen(dup(replacement.fd), "wb");
    if (!file)
        replacement_cancel(&replacement);
    return file;
}

FILE *output_open(const char *path, Problem *problem)
{
    struct stat status;
    name = path;
    is_replacing = stat(path, &status) != 0 || S_ISREG(status.st_mode);
    FILE *file = is_replacing ? open_replacement(path) : fopen(path, "wb");
    if (!file)
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    return file;
}

bool output_close(FILE *file, bool keep, Problem *problem)
{
    bool whole = !ferror(file);
    whole &= fclose(file) == 0;
    if (is_replacing && whole && keep)
        whole = replacement_commit(&replacement);
    else if (is_replacing)
        replacement_cancel(&replacement);
    return whole || problem_set(problem, "cannot write %s: %s", name, strerror(errno));
}
