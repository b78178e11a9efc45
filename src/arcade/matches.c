/* Matches in the arcade. Each is a server of its own, at a socket named after who started it. */
#include "arcade/matches.h"

#include "base/memory.h"
#include "play/hosting.h"
#include "ui/online.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define SUFFIX ".socket"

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

static bool start_server(Hall *hall, const char *path, Problem *problem)
{
    Text bound = {0};
    make_folders(matches_folder(hall).text);
    bool started =
        hosting_start(&hall->app->preferences, default_match_game(), path, &bound, problem);
    text_free(&bound);
    return started;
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
    bool left = client_open(&client, &ticket) && online_run(app, &client, NULL);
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
