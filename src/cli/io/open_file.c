/* Opens input files and the --record file. */
#include "cli/io/open_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

int open_input(const char **name, Problem *problem)
{
    bool piped = strcmp(*name, "-") == 0;
    int fd = piped ? dup(STDIN_FILENO) : open(*name, O_RDONLY);
    if (piped)
        *name = "<stdin>";
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(fd);
        fd = -1;
        errno = EISDIR;
    }
    if (fd < 0)
        problem_set(problem, "%s: %s", *name, strerror(errno));
    return fd;
}

/* Returns standard output under a new number, and leaves standard error in its place. */
static int take_standard_output(void)
{
    int fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return fd >= 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ? fd : -1;
}

int open_record_file(const char *path, Problem *problem)
{
    int fd = strcmp(path, "-") == 0 ? take_standard_output() : open(path, O_WRONLY | O_CREAT, 0666);
    if (fd < 0)
        problem_set(problem, "cannot record to %s: %s", path, strerror(errno));
    return fd;
}
