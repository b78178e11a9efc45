#include "store/recordings.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define SUFFIX ".replay"

enum { LOCK_TRIES = 20, LOCK_RETRY_MS = 5, TAIL_SIZE = 256 };

typedef struct {
    const char *id;
    struct timespec changed;
} Dated;

Path recording_path(const char *folder, const char *id)
{
    return path_of("%s/%s" SUFFIX, folder, id);
}

/* Someone asking whether it is live holds the lock for an instant, so one try is not enough. */
static bool take_lock(int fd)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        if (flock(fd, LOCK_EX | LOCK_NB) == 0)
            return true;
        poll(NULL, 0, LOCK_RETRY_MS);
    }
    return false;
}

bool recording_create(const char *folder, const Game *game, Recording *recording)
{
    struct timespec now;
    struct tm day;
    char stamp[sizeof "20000101-000000"];
    clock_gettime(CLOCK_REALTIME, &now);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now.tv_sec, &day));
    snprintf(recording->id, sizeof recording->id, "%s-%06ld-%ld-%.12s", stamp, now.tv_nsec / 1000,
             (long)getpid(), game->name);
    recording->fd = make_folders(folder) ? open(recording_path(folder, recording->id).text,
                                                O_RDWR | O_CREAT | O_EXCL | O_APPEND, 0666)
                                         : -1;
    if (recording->fd >= 0)
        take_lock(recording->fd);
    return recording->fd >= 0;
}

bool recording_reopen(const char *folder, const char *id, Recording *recording)
{
    copy_string(recording->id, sizeof recording->id, id);
    Path path = recording_path(folder, id);
    recording->fd = open(path.text, O_RDWR | O_APPEND);
    if (recording->fd < 0) /* on a read-only disk the game can still go on, unsaved */
        recording->fd = open(path.text, O_RDONLY);
    if (recording->fd >= 0 && !take_lock(recording->fd)) {
        close(recording->fd);
        recording->fd = -1;
        errno = EBUSY;
    }
    return recording->fd >= 0;
}

bool recording_is_live(const char *path)
{
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return false;
    bool live = flock(fd, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(fd);
    return live;
}

static bool can_resume(const char *path)
{
    char tail[TAIL_SIZE + 1] = "";
    int fd = open(path, O_RDONLY | O_NONBLOCK);
    if (fd < 0)
        return false;
    off_t size = lseek(fd, 0, SEEK_END);
    bool has_game = pread(fd, tail, TAIL_SIZE, size > TAIL_SIZE ? size - TAIL_SIZE : 0) > 0;
    close(fd);
    return has_game && !strstr(tail, "\nend\n") && !strstr(tail, "\nend\r") &&
           !recording_is_live(path);
}

static int newest_first(const void *left, const void *right)
{
    const Dated *a = left, *b = right;
    if (a->changed.tv_sec != b->changed.tv_sec)
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    if (a->changed.tv_nsec != b->changed.tv_nsec)
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    return strcmp(b->id, a->id);
}

static Dated *sort_by_age(const char *folder, const Listing *listing)
{
    Dated *dated = allocate(listing->count * sizeof *dated);
    for (size_t i = 0; i < listing->count; i++) {
        struct stat status;
        dated[i].id = listing->names[i];
        if (stat(recording_path(folder, dated[i].id).text, &status) == 0)
            dated[i].changed = status.st_mtim;
    }
    qsort(dated, listing->count, sizeof *dated, newest_first);
    return dated;
}

bool recordings_last(const char *folder, bool to_resume, char id[static RECORDING_ID_SIZE])
{
    Listing listing = list_folder(folder, SUFFIX);
    Dated *dated = sort_by_age(folder, &listing);
    bool found = false;
    for (size_t i = 0; i < listing.count && !found; i++) {
        found = !to_resume || can_resume(recording_path(folder, dated[i].id).text);
        copy_string(id, RECORDING_ID_SIZE, dated[i].id);
    }
    free(dated);
    listing_free(&listing);
    return found;
}

void recordings_prune(const char *folder, size_t keep)
{
    Listing listing = list_folder(folder, SUFFIX);
    Dated *dated = sort_by_age(folder, &listing);
    bool resumable_kept = false;
    for (size_t i = 0; i < listing.count; i++) {
        Path path = recording_path(folder, dated[i].id);
        if (!resumable_kept && can_resume(path.text))
            resumable_kept = true;
        else if (i >= keep && !recording_is_live(path.text))
            unlink(path.text);
    }
    free(dated);
    listing_free(&listing);
}
