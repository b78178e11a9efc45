/* Forks a match server that runs in the background. */
#include "server/background_server.h"

#include "net/server.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define EMPTY_SERVER_LIFE (5 * SECOND)

enum { MOST_DESCRIPTORS = 256 };

/* The match must outlive its starter's connection, and must not hold their locks or terminal. */
static void detach(int listener)
{
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int fd = 0; fd < MOST_DESCRIPTORS; fd++)
        if (fd != listener)
            close(fd);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (open("/dev/null", O_RDWR) != fd)
            _exit(EXIT_FAILURE);
}

bool background_server_start(const Preferences *preferences, const Game *game,
                             ServerOptions options, Text *bound, Problem *problem)
{
    MatchLog match_log;
    MatchConfig config = match_log_open(&match_log, preferences, options.hooks);
    config.password = options.password;
    config.is_rated = options.is_rated;
    config.idle_limit = EMPTY_SERVER_LIFE;
    Match match;
    Listeners listeners;
    if (!preferences_resolve(preferences, game, &config.settings, problem))
        return false;
    /* The number chosen in the game's menu is the least: there is room for all who come. */
    config.settings.given[game->seats_setting] = false;
    if (!match_init(&match, &config, problem) ||
        !listeners_open(&listeners, options.where, problem))
        return false;
    pid_t child = fork();
    if (child == 0) {
        detach(listeners.fds[0]);
        if (fork() == 0) {
            server_run(&match, &listeners);
            listeners_close(&listeners);
            match_log_close(&match_log, problem);
        }
        _exit(EXIT_SUCCESS);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
    text_add_string(bound, listeners.where.data);
    text_cut(&listeners.where, 0); /* the socket's file is the server's to remove */
    listeners_close(&listeners);
    return child > 0 || problem_set(problem, "the host cannot start another process");
}
