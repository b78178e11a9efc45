/* Handles signals by setting flags, and limits the time that quitting may take. */
#include "platform/term/signals.h"

#include "base/await.h"
#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

#define GRACE (700 * MILLISECOND)
#define RECHECK_EVERY (100 * MILLISECOND)

enum { MOST_RECHECKS = 100 };

static volatile sig_atomic_t pending[SIGNAL_KINDS];
static volatile sig_atomic_t quitting, abandoned;
static int wake_pipe[2] = {-1, -1};
static void (*restore_terminal)(void);

static const int caught[] = {SIGINT,  SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT,
                             SIGALRM, SIGSEGV, SIGBUS, SIGFPE,  SIGILL,   SIGABRT};
static struct sigaction before[COUNT_OF(caught)];

static void set_alarm(Nanos time)
{
    struct timeval after = {(time_t)(time / SECOND), (suseconds_t)(time % SECOND / 1000)};
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = after}, NULL);
}

/* Curses retries for ever a write to a terminal that nobody reads. Sending the output to /dev/null
 * lets that write finish. */
static void abandon_output(void)
{
    int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
    abandoned = true;
}

/* If it is only the disk or the machine that is slow, the terminal must still be restored. */
static void check_output(void)
{
    static int rechecks;
    if (await_writable(STDOUT_FILENO, 0) && rechecks++ < MOST_RECHECKS)
        set_alarm(RECHECK_EVERY);
    else
        abandon_output();
}

static void note_signal(SignalKind kind)
{
    pending[kind] = true;
    if (kind == SIGNAL_QUIT && !quitting) {
        quitting = true;
        set_alarm(GRACE);
    }
    ssize_t ignored = write(wake_pipe[1], "", 1); /* if the pipe is full, it is readable anyway */
    (void)ignored;
}

static void handle(int number)
{
    int saved_errno = errno;
    if (number == SIGINT || number == SIGTERM || number == SIGHUP || number == SIGQUIT ||
        (number == SIGALRM && !quitting)) {
        note_signal(SIGNAL_QUIT);
    } else if (number == SIGWINCH) {
        note_signal(SIGNAL_RESIZE);
    } else if (number == SIGTSTP || number == SIGCONT) {
        note_signal(number == SIGTSTP ? SIGNAL_SUSPEND : SIGNAL_CONTINUE);
    } else if (number == SIGALRM) {
        check_output();
    } else {
        restore_terminal();
        signals_release();
        raise(number);
    }
    errno = saved_errno;
}

int signals_catch(void (*rescue)(void))
{
    if (wake_pipe[0] < 0 && pipe(wake_pipe) != 0)
        return -1;
    fcntl(wake_pipe[0], F_SETFL, O_NONBLOCK);
    fcntl(wake_pipe[1], F_SETFL, O_NONBLOCK);
    restore_terminal = rescue;
    struct sigaction action = {.sa_handler = handle};
    for (int i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &action, &before[i]);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return wake_pipe[0];
}

void signals_release(void)
{
    /* SIGHUP stays caught because it can come after the end of input, and must not interrupt the
     * clean-up. SIGALRM stays caught because a last message can block just as a picture can. */
    for (int i = 0; i < COUNT_OF(caught); i++)
        if (caught[i] != SIGALRM && caught[i] != SIGHUP)
            sigaction(caught[i], &before[i], NULL);
}

bool signal_take(SignalKind kind)
{
    if (!pending[kind])
        return false;
    pending[kind] = false;
    return true;
}

bool signals_abandoned_output(void)
{
    return abandoned;
}

void signals_drain(void)
{
    char bytes[64];
    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

void signals_stop(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    pending[SIGNAL_CONTINUE] = false;
}

void signals_quit_after(Nanos time)
{
    if (!quitting)
        set_alarm(time);
}

void signals_quit_now(void)
{
    note_signal(SIGNAL_QUIT);
}
