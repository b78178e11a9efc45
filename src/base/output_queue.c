/* Writes that never block, without O_NONBLOCK, which would change the descriptor for the shell. */
#include "base/output_queue.h"

#include "base/await.h"

#include <errno.h>
#include <limits.h>
#include <unistd.h>

#define LAST_CHANCE (SECOND / 2)

bool outlet_flush(Outlet *outlet, Nanos deadline)
{
    Text *backlog = &outlet->backlog;
    size_t done = 0;
    outlet->error = 0;
    while (done < backlog->length && !outlet->error && await_writable(outlet->fd, deadline)) {
        size_t left = backlog->length - done; /* a writable pipe has room for _POSIX_PIPE_BUF */
        ssize_t written = write(outlet->fd, backlog->data + done,
                                left < _POSIX_PIPE_BUF ? left : _POSIX_PIPE_BUF);
        if (written < 0)
            outlet->error = errno;
        else
            done += (size_t)written;
    }
    text_drop_front(backlog, done);
    errno = outlet->error ? outlet->error : EAGAIN;
    return backlog->length == 0;
}

bool outlet_send(Outlet *outlet, const char *bytes, size_t length)
{
    if (outlet->fd < 0)
        return true;
    text_add(&outlet->backlog, bytes, length);
    return outlet_flush(outlet, 0) || !outlet->error;
}

bool outlet_finish(Outlet *outlet)
{
    bool flushed = outlet_flush(outlet, clock_now() + LAST_CHANCE);
    int reason = errno;
    text_free(&outlet->backlog);
    errno = reason;
    return flushed;
}
