/* Matches in the arcade. Each is a server of its own, at a socket named after who started it. */
#include "base/memory.h"
#include "net/server.h"
#include "ui/lobby.h"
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

static Path matches_folder(const Lobby *lobby)
{
    return path_of("%s/matches", lobby->arcade->folder.text);
}

static Path socket_of(const Lobby *lobby, const char *name)
{
    return path_of("%s/%s" SUFFIX, matches_folder(lobby).text, name);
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

static bool start_server(Lobby *lobby, const char *path, Problem *problem)
{
    Preferences *preferences = &lobby->app->preferences;
    MatchPlan plan = {.settings = *preferred_settings(preferences, match_game()),
                      .bots = preferences->bots,
                      .idle_limit = EMPTY_SERVER_LIFE};
    Match match;
    Listeners listeners;
    /* The number chosen on the title screen is the least: there is room for all who come. */
    plan.settings.given[setting_find(match_game(), "players")] = false;
    make_folders(matches_folder(lobby).text);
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

static void join(Lobby *lobby, const char *path, bool watching)
{
    App *app = lobby->app;
    Ticket ticket = {.where = path, .watching = watching};
    Client client;
    copy_string(ticket.name, sizeof ticket.name, lobby->visitor->name);
    online_token(lobby->visitor->folder.text, ticket.token);
    if (!watching)
        app->hosting.playing(app, match_game(), NULL);
    bool left = client_open(&client, &ticket) && online_run(app, &client, match_game());
    client_close(&client, left);
    if (!left && !app->quitting)
        message_run(app, "SORRY",
                    client.fd < 0 ? "That match is no longer there." : client.problem.text);
}

void lobby_matches(Lobby *lobby)
{
    Listing sockets = list_folder(matches_folder(lobby).text, SUFFIX);
    MenuItem *items = allocate((2 * sockets.count + 1) * sizeof *items);
    const char **names = allocate((sockets.count + 1) * sizeof *names);
    int count = 0;
    for (size_t i = 0; i < sockets.count; i++)
        if (is_served(socket_of(lobby, sockets.names[i]).text)) {
            names[count / 2] = sockets.names[i];
            snprintf(items[count++].text, sizeof items->text, "Join %.12s's match",
                     sockets.names[i]);
            snprintf(items[count++].text, sizeof items->text, "  or watch it");
        }
    names[count / 2] = lobby->visitor->name;
    items[count] = (MenuItem){'n', "Start a new match"};

    Menu menu = lobby_menu(lobby, "MATCHES", items, count + 1);
    int choice = menu_run(lobby->app, &menu);
    if (choice != MENU_CANCELLED) {
        Path path = socket_of(lobby, names[choice / 2]);
        Problem problem;
        if (choice < count || is_served(path.text) || start_server(lobby, path.text, &problem))
            join(lobby, path.text, choice % 2);
        else
            message_run(lobby->app, "SORRY", problem.text);
    }
    free(names);
    free(items);
    listing_free(&sockets);
}
