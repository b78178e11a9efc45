/* Gives each lobby a named pipe, beside the visitor's slot. A notification is a byte in each. */
#include "arcade/db/notifications.h"

#include "arcade/config.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SUFFIX ".pipe"

static Path pipes_folder(void)
{
    return path_of("%s/booths", arcade_folder().text);
}

static Path pipe_of(int slot)
{
    return path_of("%s/%d" SUFFIX, pipes_folder().text, slot);
}

/* Each process opens both ends. So a reader never sees the end, and a writer gets no SIGPIPE. */
static int open_pipe(const char *path)
{
    return open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

int notifications_open(int slot)
{
    Path path = pipe_of(slot);
    unlink(path.text);
    return mkfifo(path.text, 0600) == 0 ? open_pipe(path.text) : -1;
}

void notifications_close(int slot, int fd)
{
    if (fd < 0)
        return;
    unlink(pipe_of(slot).text);
    close(fd);
}

Change notifications_read(int fd)
{
    char bytes[4096];
    Change greatest = CHANGE_NONE;
    for (ssize_t count; fd >= 0 && (count = read(fd, bytes, sizeof bytes)) > 0;)
        if (greatest != CHANGE_OF_ROOM)
            greatest =
                memchr(bytes, CHANGE_OF_ROOM, (size_t)count) ? CHANGE_OF_ROOM : CHANGE_OF_VISITOR;
    return greatest;
}

void notify_lobbies(Change change)
{
    Path folder = pipes_folder();
    Listing pipes = list_folder(folder.text, SUFFIX);
    for (size_t i = 0; i < pipes.count; i++) {
        int fd = open_pipe(path_of("%s/%s" SUFFIX, folder.text, pipes.names[i]).text);
        /* If the write fails, the pipe is full of notifications already. */
        if (fd >= 0)
            close_keeping_errno(fd, write(fd, &(char){(char)change}, 1) == 1);
    }
    listing_free(&pipes);
}
