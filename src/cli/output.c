/* The draft, and removing it when a signal ends the program. */
#include "cli/output.h"

#include "base/numbers.h"
#include "store/files.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Path target, pending;
static const char *name;

static void drop_draft(int number)
{
    unlink(pending.text);
    signal(number, SIG_DFL);
    raise(number);
}

FILE *output_open(const char *path, Problem *problem)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct stat status;
    name = path;
    if (!realpath(path, target.text)) /* a link stays one */
        target = path_of("%s", path);
    if (stat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        pending = path_of("%s.%ld.part", target.text, (long)getpid());
        for (int i = 0; i < COUNT_OF(endings); i++)
            if (signal(endings[i], drop_draft) == SIG_IGN)
                signal(endings[i], SIG_IGN);
    }
    FILE *file = *pending.text ? fopen(pending.text, "wbx") : fopen(path, "wb");
    if (!file)
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
    return file;
}

bool output_close(FILE *file, bool keep, Problem *problem)
{
    bool whole = !ferror(file);
    whole &= fclose(file) == 0;
    if (whole && keep && *pending.text)
        whole = rename(pending.text, target.text) == 0;
    if (!whole)
        problem_set(problem, "cannot write %s: %s", name, strerror(errno));
    if (*pending.text)
        unlink(pending.text);
    return whole;
}
