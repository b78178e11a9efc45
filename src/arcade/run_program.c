/* Starts a program with pipes for its input and output. */
#include "arcade/run_program.h"

#include "store/files/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127 };

static void exec_program(char *const *words, int input, int output, int errors)
{
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    execvp(words[0], words);
    execv(path_of("/usr/sbin/%s", words[0]).text, words); /* a user's PATH often lacks it */
    dprintf(STDERR_FILENO, "cannot run %s: %s", words[0], strerror(errno));
    _exit(CANNOT_RUN);
}

int run_program(char *const *words, const char *input, int output_fd, Text *out)
{
    int to[2] = {-1, -1}, from[2] = {-1, -1}, status = -1;
    bool piped =
        pipe(to) == 0 && pipe(from) == 0 && write_all(to[1], input, strlen(input)) == strlen(input);
    close(to[1]);
    pid_t child = piped ? fork() : -1;
    if (child == 0)
        exec_program(words, to[0], output_fd >= 0 ? output_fd : from[1], from[1]);
    close(to[0]);
    close(from[1]);
    char bytes[4096];
    for (ssize_t length; child > 0 && (length = read(from[0], bytes, sizeof bytes)) > 0;)
        text_add(out, bytes, (size_t)length);
    close(from[0]);
    if (child < 0 || waitpid(child, &status, 0) != child || !WIFEXITED(status))
        return -1;
    return WEXITSTATUS(status);
}
