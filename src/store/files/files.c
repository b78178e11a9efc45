/* Finds the user's folders, and reads, locks, lists and replaces files. */
#include "store/files/files.h"

#include "base/memory.h"
#include "store/files/replacement.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_NAMES_TRIED = 1000, ROOM_FOR_NAMES = 200 };
enum { LOCK_TRIES = 20, LOCK_RETRY_MS = 5 };

static Path path_in_xdg(const char *variable, const char *fallback)
{
    const char *base = getenv(variable);
    if (base && *base == '/')
        return path_of("%s/prospector", base);
    const char *home = getenv("HOME");
    if (!home || !*home) {
        const struct passwd *user = getpwuid(getuid());
        home = user ? user->pw_dir : "/nonexistent";
    }
    return path_of("%s/%s/prospector", home, fallback);
}

Path data_folder(void)
{
    return path_in_xdg("XDG_DATA_HOME", ".local/share");
}

Path config_folder(void)
{
    return path_in_xdg("XDG_CONFIG_HOME", ".config");
}

bool folders_are_usable(Problem *problem)
{
    size_t limit = PATH_MAX - ROOM_FOR_NAMES;
    return (strlen(data_folder().text) < limit && strlen(config_folder().text) < limit) ||
           problem_set(problem,
                       "HOME, XDG_DATA_HOME or XDG_CONFIG_HOME is too long: with its folders it "
                       "may have %zu characters",
                       limit);
}

bool make_folders(const char *path)
{
    Path partial = path_of("%s/", path);
    for (char *slash = partial.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        int failure = mkdir(partial.text, 0700) == 0 ? 0 : errno;
        if (failure && access(partial.text, F_OK) != 0) {
            errno = failure;
            return false;
        }
        *slash = '/';
    }
    return access(path, F_OK) == 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool read_whole(int fd, size_t limit, Text *out)
{
    char bytes[8192];
    for (size_t total = 0; total <= limit;) {
        ssize_t count = pread(fd, bytes, sizeof bytes, (off_t)total);
        if (count <= 0)
            return count == 0;
        text_add(out, bytes, (size_t)count);
        total += (size_t)count;
    }
    errno = EFBIG;
    return false;
}

bool close_keeping_errno(int fd, bool result)
{
    int reason = errno;
    close(fd);
    errno = reason;
    return result;
}

bool read_file(const char *path, size_t limit, Text *out)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK); /* A FIFO in its place must not hang us. */
    return fd >= 0 && close_keeping_errno(fd, read_whole(fd, limit, out));
}

bool replace_file(const char *path, const Text *contents)
{
    Replacement replacement;
    if (!replacement_start(&replacement, path))
        return false;
    if (write_all(replacement.fd, text_string(contents), contents->length) == contents->length)
        return replacement_commit(&replacement);
    replacement_cancel(&replacement);
    return false;
}

bool try_lock(int fd)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            return true;
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return false;
}

int lock_folder(const char *folder)
{
    int fd =
        make_folders(folder) ? open(path_of("%s/lock", folder).text, O_RDWR | O_CREAT, 0666) : -1;
    if (fd < 0 || flock(fd, LOCK_EX) == 0)
        return fd;
    close_keeping_errno(fd, false);
    return -1;
}

void unlock_folder(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool find_unused_name(const char *path, const char *word, Path *unused)
{
    struct stat status;
    for (int number = 1; number <= MOST_NAMES_TRIED; number++) {
        *unused = path_of("%s.%s-%d", path, word, number);
        if (lstat(unused->text, &status) != 0)
            return true;
    }
    errno = EEXIST;
    return false;
}

bool set_aside(const char *path, Path *aside)
{
    return find_unused_name(path, "damaged", aside) && rename(path, aside->text) == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Listing list_folder(const char *folder, const char *suffix)
{
    Listing listing = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return listing;
    for (const struct dirent *entry; (entry = readdir(entries));) {
        size_t length = strlen(entry->d_name);
        if (length <= strlen(suffix) ||
            strcmp(entry->d_name + length - strlen(suffix), suffix) != 0)
            continue;
        length -= strlen(suffix);
        char *name = memcpy(allocate(length + 1), entry->d_name, length);
        if (!is_plain_name(name)) {
            free(name);
            continue;
        }
        listing.names = grow_array(listing.names, listing.count, sizeof *listing.names);
        listing.names[listing.count++] = name;
    }
    closedir(entries);
    if (listing.count > 1)
        qsort(listing.names, listing.count, sizeof *listing.names, compare_names);
    return listing;
}

void listing_free(Listing *listing)
{
    for (size_t i = 0; i < listing->count; i++)
        free(listing->names[i]);
    free(listing->names);
    *listing = (Listing){0};
}

bool is_plain_name(const char *name)
{
    return *name && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0';
}
