/* Matches in the arcade. Each is a server of its own, at a socket named after who started it. */
#include "arcade/matches.h"

#include "base/memory.h"
#include "net/server.h"
#include "ui/online.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SUFFIX ".socket"
#define EMPTY_SERVER_LIFE (5 * SECOND)

enum { MOST_DESCRIPTORS = 256 };

static Path matches_folder(const Hall *hall)
{
    return path_of("%s/matches", hall->arcade->folder.text);
}

static Path socket_of(const Hall *hall, const char *name)
{
    return path_of("%s/%s" SUFFIX, matches_folder(hall).text, name);
}

static bool is_served(const char *path)
{
    Problem ignored;
    int fd = socket_connect(path, &ignored);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

/* The match must outlive its starter's connection, and must not hold their booth or terminal. */
static void leave_the_visitor(int listener)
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

static bool start_server(Hall *hall, const char *path, Problem *problem)
{
    Preferences *preferences = &hall->app->preferences;
    const Game *game = default_match_game();
    MatchPlan plan = {.bots = preferences->bots, .idle_limit = EMPTY_SERVER_LIFE};
    Match match;
    Listeners listeners;
    if (!preferences_resolve(preferences, game, &plan.settings, problem))
        return false;
    /* The number chosen on the title screen is the least: there is room for all who come. */
    plan.settings.given[game->seats_setting] = false;
    make_folders(matches_folder(hall).text);
    if (!match_init(&match, &plan, problem) || !listeners_open(&listeners, path, problem))
        return false;
    pid_t child = fork();
    if (child == 0) {
        leave_the_visitor(listeners.fds[0]);
        if (fork() == 0) {
            server_run(&match, &listeners);
            listeners_close(&listeners);
        }
        _exit(EXIT_SUCCESS);
    }
    if (child > 0)
        waitpid(child, NULL, 0);
    text_cut(&listeners.where, 0); /* the socket's file is the server's to remove */
    listeners_close(&listeners);
    return child > 0 || problem_set(problem, "the host cannot start another process");
}

static void join(Hall *hall, const char *path, bool watching)
{
    App *app = hall->app;
    Ticket ticket = {.where = path, .watching = watching};
    Client client;
    copy_string(ticket.name, sizeof ticket.name, hall->visitor->name);
    online_token(hall->visitor->folder.text, ticket.token);
    if (!watching)
        booth_announce(hall->arcade, hall->booth, hall->visitor->name, default_match_game()->name,
                       NULL);
    bool left = client_open(&client, &ticket) && online_run(app, &client);
    client_close(&client, left);
    if (!left && !app->quitting)
        message_run(app, "SORRY",
                    client.state == CLIENT_CONNECTED ? "That match is no longer there."
                                                     : client.problem.text);
}

void matches_run(Hall *hall)
{
    Listing sockets = list_folder(matches_folder(hall).text, SUFFIX);
    MenuItem *items = allocate((2 * sockets.count + 1) * sizeof *items);
    const char **names = allocate((sockets.count + 1) * sizeof *names);
    int count = 0;
    for (size_t i = 0; i < sockets.count; i++)
        if (is_served(socket_of(hall, sockets.names[i]).text)) {
            names[count / 2] = sockets.names[i];
            snprintf(items[count++].text, sizeof items->text, "Join %.12s's match",
                     sockets.names[i]);
            snprintf(items[count++].text, sizeof items->text, "  or watch it");
        }
    names[count / 2] = hall->visitor->name;
    items[count] = (MenuItem){.key = 'n', .text = "Start a new match"};

    Menu menu = hall_menu(hall, "MATCHES", items, count + 1);
    int choice = menu_run(hall->app, &menu);
    if (choice != MENU_CANCELLED) {
        Path path = socket_of(hall, names[choice / 2]);
        Problem problem;
        if (choice < count || is_served(path.text) || start_server(hall, path.text, &problem))
            join(hall, path.text, choice % 2);
        else
            message_run(hall->app, "SORRY", problem.text);
    }
    free(names);
    free(items);
    listing_free(&sockets);
}
