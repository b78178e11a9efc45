/* Starts an entrant's program, and reads its answers without trusting it. */
#include "referee/entrant.h"

#include "replay/statement.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#define LONGEST_SILENCE (10 * SECOND)

enum { CANNOT_RUN = 127 };

bool entrant_check(const char *command, Problem *problem)
{
    wordexp_t words;
    if (wordexp(command, &words, WRDE_NOCMD) != 0)
        return problem_set(problem,
                           "'%.60s' is not a plain command: for pipes and the like, write a script",
                           command);
    bool has_words = words.we_wordc > 0;
    wordfree(&words);
    return has_words || problem_set(problem, "an entrant's command is empty");
}

static void exec_command(const char *command, int input, int output)
{
    wordexp_t words;
    setpgid(0, 0);
    signal(SIGPIPE, SIG_DFL);
    if (dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        wordexp(command, &words, WRDE_NOCMD) == 0) {
        execvp(words.we_wordv[0], words.we_wordv);
        print_message("cannot run %s: %s", words.we_wordv[0], strerror(errno));
    }
    _exit(CANNOT_RUN);
}

static bool open_pipe(int ends[2], int ours)
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[ours], F_SETFL, O_NONBLOCK) == 0;
}

void entrant_start(Entrant *entrant, const char *command)
{
    int to[2] = {-1, -1}, from[2] = {-1, -1};
    pid_t process = open_pipe(to, 1) && open_pipe(from, 0) ? fork() : -1;
    if (process == 0)
        exec_command(command, to[0], from[1]);
    if (process > 0)
        setpgid(process, process);
    close(to[0]);
    close(from[1]);
    *entrant =
        (Entrant){process, to[1], from[0], .forfeit = process < 0 ? "could not be started" : NULL};
}

void entrant_stop(Entrant *entrant)
{
    close(entrant->to);
    close(entrant->from);
    if (entrant->process > 0) {
        kill(-entrant->process, SIGKILL);
        waitpid(entrant->process, NULL, 0);
    }
    text_free(&entrant->unsent);
}

static void take_answer(Entrant *entrant, char *end)
{
    Held held;
    bool has_more = end + 1 < entrant->answer + entrant->length;
    while (end > entrant->answer && strchr(" \t\r", end[-1]))
        end--;
    *end = '\0';
    if (has_more || !entrant->owes_answer)
        entrant->forfeit = "flooded";
    else if (!held_parse(entrant->answer + strspn(entrant->answer, " \t"), &held, &(Problem){0}))
        entrant->forfeit = "answered with no controls";
    else
        entrant->held = entrant->is_late ? 0 : held;
    entrant->owes_answer = false;
    entrant->length = 0;
}

static void exchange(Entrant *entrant)
{
    text_write(&entrant->unsent, entrant->to);
    ssize_t count =
        read(entrant->from, entrant->answer + entrant->length, LONGEST_ANSWER - entrant->length);
    entrant->length += count > 0 ? (size_t)count : 0;
    char *end = memchr(entrant->answer, '\n', entrant->length);
    if (end)
        take_answer(entrant, end);
    else if (entrant->length == LONGEST_ANSWER)
        entrant->forfeit = "flooded";
    else if (count == 0)
        entrant->forfeit = "crashed";
    /* An answer that comes before the whole question was sent is a flood, and would make `unsent`
     * grow without limit. */
    if (!entrant->owes_answer && entrant->unsent.length > 0)
        entrant->forfeit = "flooded";
}

void entrant_ask(Entrant *entrant, const Text *question)
{
    exchange(entrant);
    entrant->held = 0;
    entrant->is_late = entrant->owes_answer;
    if (entrant->is_late || entrant->forfeit)
        return;
    text_add(&entrant->unsent, question->data, question->length);
    entrant->owes_answer = true;
    entrant->asked_at = clock_now();
    text_write(&entrant->unsent, entrant->to);
}

static bool is_awaited(const Entrant *entrant)
{
    return entrant->process > 0 && entrant->owes_answer && !entrant->forfeit;
}

void entrants_wait(Entrant *entrants, int count, Nanos deadline)
{
    for (bool in_time = true; in_time;) {
        struct pollfd watched[2 * MAX_SEATS];
        nfds_t awaited = 0;
        for (const Entrant *entrant = entrants; entrant < entrants + count; entrant++)
            if (is_awaited(entrant)) {
                watched[awaited++] = (struct pollfd){entrant->from, POLLIN, 0};
                watched[awaited++] =
                    (struct pollfd){entrant->unsent.length ? entrant->to : -1, POLLOUT, 0};
            }
        in_time = awaited > 0 && poll(watched, awaited, clock_timeout(deadline)) != 0 &&
                  clock_now() < deadline;
        for (Entrant *entrant = entrants; entrant < entrants + count; entrant++)
            if (is_awaited(entrant))
                exchange(entrant);
    }
    for (Entrant *entrant = entrants; entrant < entrants + count; entrant++) {
        entrant->late_frames += entrant->is_late || entrant->owes_answer;
        if (is_awaited(entrant) && clock_now() - entrant->asked_at > LONGEST_SILENCE)
            entrant->forfeit = "fell silent";
    }
}
