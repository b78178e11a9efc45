/* Runs an entrant's program in a process group that cannot outlive the referee. */
#include "referee/entrant_process.h"

#include "base/await.h"
#include "base/memory.h"
#include "base/words.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_WORDEXP_H
#include <wordexp.h>
#endif

/* Both ends are closed on exec, and ends[nonblocking] gets O_NONBLOCK. */
static bool open_pipe(int ends[2], int nonblocking)
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[nonblocking], F_SETFL, O_NONBLOCK) == 0;
}

bool referee_pipe_open(RefereePipe *referee_pipe, Problem *problem)
{
    int ends[2];
    if (!open_pipe(ends, 1))
        return problem_set(problem, "cannot make a pipe: %s", strerror(errno));
    *referee_pipe = (RefereePipe){ends[0], ends[1]};
    return true;
}

RefereePipe referee_pipe_for_child(RefereePipe referee_pipe)
{
    if (referee_pipe.writing_end >= 0)
        close(referee_pipe.writing_end);
    return (RefereePipe){referee_pipe.reading_end, -1};
}

bool referee_has_ended(RefereePipe referee_pipe)
{
    return await_readable(&referee_pipe.reading_end, 1, 0) != 0;
}

/* This is all that the guard process does, and it never returns. It starts the process group that
 * the entrant's program will join, and sleeps until the referee ends and so closes the pipe. Then
 * it kills the whole group, itself included. */
static void kill_group_when_referee_ends(RefereePipe referee_pipe)
{
    sigset_t all;
    char byte;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL); /* the program may signal its own group */
    if (setpgid(0, 0) != 0)
        _exit(EXIT_FAILURE);
    referee_pipe = referee_pipe_for_child(referee_pipe);
    if (read(referee_pipe.reading_end, &byte, 1) <= 0)
        kill(0, SIGKILL);
    _exit(EXIT_FAILURE);
}

void entrant_process_start_guard(EntrantProcess *process, RefereePipe referee_pipe)
{
    *process = (EntrantProcess){.guard = fork(), .to = -1, .from = -1};
    if (process->guard == 0)
        kill_group_when_referee_ends(referee_pipe);
    if (process->guard > 0)
        setpgid(process->guard, process->guard); /* the guard may not have run yet */
}

/* If the program cannot be run, this writes the number of the error to `failure`. */
static void exec_program(char *const *words, pid_t group, int input, int output, int failure)
{
    signal(SIGPIPE, SIG_DFL);
    if (setpgid(0, group) == 0 && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(output, STDOUT_FILENO) >= 0)
        execvp(words[0], words);
    int error = errno;
    write_all(failure, (const char *)&error, sizeof error);
    _exit(EXIT_FAILURE);
}

/* Returns 0 once the program is running, or else the number of the error. */
static int start_program(EntrantProcess *process, char *const *words)
{
    int to[2] = {-1, -1}, from[2] = {-1, -1}, failure[2] = {-1, -1};
    bool is_ready =
        process->guard > 0 && open_pipe(to, 1) && open_pipe(from, 0) && open_pipe(failure, 1);
    process->program = is_ready ? fork() : -1;
    if (process->program == 0)
        exec_program(words, process->guard, to[0], from[1], failure[1]);
    int error = errno;
    close(to[0]);
    close(from[1]);
    close(failure[1]);
    if (process->program > 0 && read(failure[0], &error, sizeof error) == 0)
        error = 0; /* exec has closed the pipe */
    close(failure[0]);
    process->to = to[1];
    process->from = from[0];
    return error;
}

static bool start_words(EntrantProcess *process, char *const *words, Problem *problem)
{
    if (!words || !words[0])
        return problem_set(problem, "an entrant's command is empty");
    int error = start_program(process, words);
    return !error || problem_set(problem, "cannot run '%.100s': %s", words[0], strerror(error));
}

#ifdef HAVE_WORDEXP_H
bool entrant_process_start(EntrantProcess *process, const char *command, Problem *problem)
{
    wordexp_t words;
    if (wordexp(command, &words, WRDE_NOCMD) != 0)
        return problem_set(problem,
                           "'%.60s' is not a plain command: for pipes and the like, write a script",
                           command);
    bool is_running = start_words(process, words.we_wordv, problem);
    wordfree(&words);
    return is_running;
}
#else
/* OpenBSD has no wordexp, so there a command is only split at its spaces. */
bool entrant_process_start(EntrantProcess *process, const char *command, Problem *problem)
{
    char *text = copy_of_string(command), *cursor = text;
    char **words = allocate((strlen(text) + 1) * sizeof *words);
    for (char **word = words; (*word = word_next(&cursor)); word++)
        continue;
    bool is_running = start_words(process, words, problem);
    free(words);
    free(text);
    return is_running;
}
#endif

void entrant_process_stop(EntrantProcess *process)
{
    if (process->guard <= 0)
        return;
    close(process->to);
    close(process->from);
    kill(-process->guard, SIGKILL);
    if (process->program > 0) {
        kill(process->program, SIGKILL); /* it may have left the group */
        waitpid(process->program, NULL, 0);
    }
    waitpid(process->guard, NULL, 0);
    *process = (EntrantProcess){0};
}

bool entrant_command_runs(const char *command, RefereePipe referee_pipe, Problem *problem)
{
    EntrantProcess process;
    entrant_process_start_guard(&process, referee_pipe);
    bool runs = entrant_process_start(&process, command, problem);
    entrant_process_stop(&process);
    return runs;
}
