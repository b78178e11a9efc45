/* Preloaded by the tests: from the Nth write to a file on, writes fail until a named file exists.
 */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* FAIL_FROM is N. FAIL_NOTE is made when the first fails, and FAIL_UNTIL mends the disk. */
static bool fails(int fd)
{
    static long writes;
    const char *from = getenv("FAIL_FROM"), *until = getenv("FAIL_UNTIL"),
               *note = getenv("FAIL_NOTE");
    struct stat status;
    if (!from || !until || !note || fstat(fd, &status) != 0 || !S_ISREG(status.st_mode) ||
        ++writes < strtol(from, NULL, 10) || access(until, F_OK) == 0)
        return false;
    close(open(note, O_WRONLY | O_CREAT, 0600));
    return true;
}

/* As on a disk that fills, the first to fail gets half way. */
ssize_t write(int fd, const void *buf, size_t n)
{
    static bool torn;
    ssize_t (*real)(int, const void *, size_t);
    *(void **)&real = dlsym(RTLD_NEXT, "write");
    if (!fails(fd))
        return real(fd, buf, n);
    if (!torn && n > 1) {
        torn = true;
        return real(fd, buf, n / 2);
    }
    errno = ENOSPC;
    return -1;
}

/* SQLite writes with this. With FAIL_BY_DYING, the process is killed in place of the failure. */
ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset)
{
    ssize_t (*real)(int, const void *, size_t, off64_t);
    *(void **)&real = dlsym(RTLD_NEXT, "pwrite64");
    if (!fails(fd))
        return real(fd, buf, n, offset);
    if (getenv("FAIL_BY_DYING"))
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}
