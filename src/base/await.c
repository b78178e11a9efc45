/* Calls pselect() with a deadline in place of a timeout. */
#include "base/await.h"

#include <stddef.h>
#include <sys/select.h>

static int await(fd_set *readable, fd_set *writable, int highest, Nanos deadline)
{
    Nanos left = deadline == 0 ? 0 : later(deadline - clock_now(), 0);
    struct timespec timeout = {(time_t)(left / SECOND), (long)(left % SECOND)};
    return pselect(highest + 1, readable, writable, NULL, deadline == NEVER ? NULL : &timeout,
                   NULL);
}

unsigned await_readable(const int *fds, int count, Nanos deadline)
{
    fd_set set;
    int highest = -1;
    FD_ZERO(&set);
    for (int i = 0; i < count; i++)
        if (fds[i] >= 0 && fds[i] < FD_SETSIZE) {
            FD_SET(fds[i], &set);
            highest = fds[i] > highest ? fds[i] : highest;
        }
    if (await(&set, NULL, highest, deadline) <= 0)
        return 0;
    unsigned ready = 0;
    for (int i = 0; i < count; i++)
        ready |= (unsigned)(fds[i] >= 0 && fds[i] <= highest && FD_ISSET(fds[i], &set)) << i;
    return ready;
}

bool await_writable(int fd, Nanos deadline)
{
    if (fd >= FD_SETSIZE)
        return true;
    fd_set set;
    FD_ZERO(&set);
    FD_SET(fd, &set);
    return await(NULL, &set, fd, deadline) > 0;
}
