/* Writes a temporary file, and then renames it over the old file or copies it into that file. */
#include "store/files/replacement.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/limits.h>
#include <string.h>
#include <sys/xattr.h>
#endif

enum { MOST_NAMES_TRIED = 1000, COPY_SIZE = 16 * 1024, PERMISSION_BITS = 07777 };

static const int fatal_signals[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT, SIGPIPE, SIGALRM,
                                    SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ, SIGABRT};
static struct sigaction earlier_actions[COUNT_OF(fatal_signals)];
static Path temporary; /* It is static so that the signal handler can remove it. */

static void remove_temporary_and_die(int number)
{
    unlink(temporary.text);
    signal(number, SIG_DFL);
    raise(number);
}

/* Signals that the program already handles or ignores are left alone. SIGXFSZ is ignored, so that
 * passing the limit on a file's size is reported like any other failed write. */
static void catch_fatal_signals(void)
{
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        int number = fatal_signals[i];
        sigaction(number, NULL, &earlier_actions[i]);
        if (earlier_actions[i].sa_handler == SIG_DFL)
            signal(number, number == SIGXFSZ ? SIG_IGN : remove_temporary_and_die);
    }
}

/* Returns the mask to restore. */
static sigset_t block_signals(void)
{
    sigset_t all, earlier_mask;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &earlier_mask);
    return earlier_mask;
}

bool can_replace_file(const char *path)
{
    Path target;
    struct stat status;
    if (!follow_links(path, &target) || access(folder_of(target.text).text, W_OK) != 0)
        return false;
    if (stat(target.text, &status) != 0)
        return errno == ENOENT && *path;
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : ENOTSUP;
        return false;
    }
    if (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) {
        errno = EACCES;
        return false;
    }
    return access(target.text, W_OK) == 0;
}

/* The name does not contain the target's, which may already be as long as a name can be. mkstemp
 * is not used because a new file must get its mode from the umask or the folder's default ACL. */
static int create_temporary(const char *target)
{
    mode_t mode = access(target, F_OK) == 0 ? 0600 : 0666;
    for (int number = 0; number < MOST_NAMES_TRIED; number++) {
        temporary =
            path_of("%s/.prospector-%ld-%d.part", folder_of(target).text, (long)getpid(), number);
        int fd = open(temporary.text, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (fd >= 0 || errno != EEXIST)
            return fd;
    }
    return -1;
}

bool replacement_start(Replacement *replacement, const char *path)
{
    if (!can_replace_file(path) || !follow_links(path, &replacement->target))
        return false;
    sigset_t mask = block_signals();
    replacement->fd = create_temporary(replacement->target.text);
    if (replacement->fd >= 0)
        catch_fatal_signals();
    sigprocmask(SIG_SETMASK, &mask, NULL);
    return replacement->fd >= 0;
}

/* Linux keeps a file's ACL among its extended attributes. */
static bool copy_attributes(const char *from, int to)
{
#ifdef __linux__
    char *names = allocate(XATTR_LIST_MAX), *value = allocate(XATTR_SIZE_MAX);
    fremovexattr(to, "system.posix_acl_access"); /* The folder may have given it one. */
    ssize_t length = listxattr(from, names, XATTR_LIST_MAX);
    bool copied = length >= 0 || errno == ENOTSUP;
    for (ssize_t at = 0; copied && at < length; at += (ssize_t)strlen(names + at) + 1) {
        ssize_t size = getxattr(from, names + at, value, XATTR_SIZE_MAX);
        copied = size >= 0 && fsetxattr(to, names + at, value, (size_t)size, 0) == 0;
    }
    free(names);
    free(value);
    return copied;
#else
    (void)from;
    (void)to;
    return true;
#endif
}

/* Returns false if the temporary file cannot be made like the old one in every way. */
static bool copy_metadata(const Replacement *replacement, const struct stat *old)
{
    if (old->st_nlink > 1 || fchown(replacement->fd, old->st_uid, old->st_gid) != 0)
        return false;
    if (!copy_attributes(replacement->target.text, replacement->fd))
        return false;
    return fchmod(replacement->fd, old->st_mode & PERMISSION_BITS) == 0;
}

static bool copy_range(int from, int to, off_t start, off_t end)
{
    char bytes[COPY_SIZE];
    if (lseek(to, start, SEEK_SET) < 0)
        return false;
    while (start < end) {
        size_t wanted = end - start < COPY_SIZE ? (size_t)(end - start) : COPY_SIZE;
        ssize_t count = pread(from, bytes, wanted, start);
        if (count <= 0 || write_all(to, bytes, (size_t)count) != (size_t)count)
            return false;
        start += count;
    }
    return true;
}

/* The part beyond the old end is written first, so a full disk is found before any old byte is
 * overwritten. Unlike a rename, this can be cut short by a power failure. */
static bool overwrite(int from, int to)
{
    off_t old_size = lseek(to, 0, SEEK_END), new_size = lseek(from, 0, SEEK_END);
    if (!copy_range(from, to, old_size, new_size)) {
        int reason = errno;
        if (ftruncate(to, old_size) == 0)
            errno = reason;
        return false;
    }
    if (!copy_range(from, to, 0, old_size < new_size ? old_size : new_size))
        return false;
    return ftruncate(to, new_size) == 0 && fsync(to) == 0;
}

static bool install(const Replacement *replacement)
{
    const char *target = replacement->target.text;
    struct stat old;
    if (!can_replace_file(target)) /* It may have changed while a long export ran. */
        return false;
    if (stat(target, &old) != 0 || copy_metadata(replacement, &old)) {
        if (fsync(replacement->fd) != 0)
            return false;
        if (rename(temporary.text, target) == 0)
            return true;
        if (errno != EBUSY) /* EBUSY means that the file is a mount point, as in a container. */
            return false;
    }
    int fd = open(target, O_WRONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    bool written = overwrite(replacement->fd, fd);
    int reason = errno;
    close(fd);
    errno = reason;
    return written;
}

static void clean_up(Replacement *replacement)
{
    int reason = errno;
    unlink(temporary.text);
    close(replacement->fd);
    replacement->fd = -1;
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        sigaction(fatal_signals[i], &earlier_actions[i], NULL);
    errno = reason;
}

bool replacement_commit(Replacement *replacement)
{
    sigset_t mask = block_signals();
    bool installed = install(replacement);
    clean_up(replacement);
    sigprocmask(SIG_SETMASK, &mask, NULL);
    return installed;
}

void replacement_cancel(Replacement *replacement)
{
    clean_up(replacement);
}
