/* Writes without blocking. O_NONBLOCK is not used, as it would change the shell's descriptor
 * too. */
#include "base/output_queue.h"

#include "base/await.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#define LAST_CHANCE (SECOND / 2)

void output_queue_hold(OutputQueue *queue)
{
    struct stat status;
    /* A file that the shell has opened for adding to is never emptied. */
    bool adds = (fcntl(queue->fd, F_GETFL) & O_APPEND) || lseek(queue->fd, 0, SEEK_CUR) > 0;
    queue->is_held =
        !adds && fstat(queue->fd, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
    if (queue->is_held)
        text_cut(&queue->backlog, 0);
}

void output_queue_release(OutputQueue *queue)
{
    if (queue->is_held && ftruncate(queue->fd, 0) == 0)
        lseek(queue->fd, 0, SEEK_SET);
    queue->is_held = false;
}

bool output_queue_flush(OutputQueue *queue, Nanos deadline)
{
    if (queue->is_held)
        return true;
    Text *backlog = &queue->backlog;
    size_t done = 0;
    queue->error = 0;
    while (done < backlog->length && !queue->error && await_writable(queue->fd, deadline)) {
        size_t left = backlog->length - done; /* a writable pipe has room for _POSIX_PIPE_BUF */
        ssize_t written =
            write(queue->fd, backlog->data + done, left < _POSIX_PIPE_BUF ? left : _POSIX_PIPE_BUF);
        if (written < 0)
            queue->error = errno;
        else
            done += (size_t)written;
    }
    text_drop_front(backlog, done);
    errno = queue->error ? queue->error : EAGAIN;
    return backlog->length == 0;
}

bool output_queue_send(OutputQueue *queue, const char *bytes, size_t length)
{
    if (queue->fd < 0)
        return true;
    text_add(&queue->backlog, bytes, length);
    return output_queue_flush(queue, 0) || !queue->error;
}

bool output_queue_finish(OutputQueue *queue)
{
    bool flushed = output_queue_flush(queue, clock_now() + LAST_CHANCE);
    int reason = errno;
    text_free(&queue->backlog);
    errno = reason;
    return flushed;
}
