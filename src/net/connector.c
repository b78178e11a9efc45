/* Runs socket_connect in a thread. The thread and the caller share the Connector, and whichever of
 * them finishes last frees it. */
#include "net/connector.h"

#include "base/memory.h"
#include "net/address.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct Connector {
    char *where;
    int done_pipe[2];
    atomic_int owners;
    atomic_bool is_done; /* until it is set, the next two belong to the thread */
    int socket;
    Problem problem;
};

void connector_destroy(Connector *connector)
{
    if (!connector || atomic_fetch_sub(&connector->owners, 1) > 1)
        return;
    if (connector->socket >= 0)
        close(connector->socket);
    close(connector->done_pipe[0]);
    close(connector->done_pipe[1]);
    free(connector->where);
    free(connector);
}

static void connect_and_report(Connector *connector)
{
    connector->socket = socket_connect(connector->where, &connector->problem);
    connector->is_done = true;
    write_all(connector->done_pipe[1], "\n", 1);
}

static void *run_thread(void *connector)
{
    connect_and_report(connector);
    connector_destroy(connector);
    return NULL;
}

/* The thread blocks all signals, so that they still interrupt the main loop's wait. */
static bool start_thread(Connector *connector)
{
    pthread_t thread;
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    connector->owners++;
    bool has_started = pthread_create(&thread, NULL, run_thread, connector) == 0;
    if (has_started)
        pthread_detach(thread);
    else
        connector->owners--;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return has_started;
}

Connector *connector_start(const char *where, Problem *problem)
{
    Connector *connector = allocate(sizeof *connector);
    if (pipe(connector->done_pipe) != 0) {
        problem_set(problem, "cannot connect to %s: %s", where, strerror(errno));
        free(connector);
        return NULL;
    }
    connector->where = copy_of_string(where);
    connector->socket = -1;
    connector->owners = 1;
    /* A Unix socket answers at once, and so needs no thread. */
    if (address_is_path(where) || !start_thread(connector))
        connect_and_report(connector);
    return connector;
}

int connector_fd(const Connector *connector)
{
    return connector->done_pipe[0];
}

bool connector_is_done(const Connector *connector)
{
    return connector->is_done;
}

int connector_take_socket(Connector *connector, Problem *problem)
{
    int socket = connector->socket;
    connector->socket = -1;
    if (socket < 0)
        *problem = connector->problem;
    return socket;
}
