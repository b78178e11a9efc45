/* Lists, starts and joins matches. Each has its own server, at a socket named after its starter. */
#include "arcade/screens/matches.h"

#include "arcade/db/status_file.h"
#include "arcade/policy/match_results.h"
#include "base/memory.h"
#include "server/background_server.h"
#include "ui/screens/online.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".socket"

static Path socket_of(const char *name)
{
    return path_of("%s/%s" SUFFIX, arcade_sockets_folder().text, name);
}

static bool is_served(const char *path)
{
    Problem ignored;
    int fd = socket_connect(path, &ignored);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

static Path origin_file(const char *name)
{
    return path_of("%s/%s.origin", arcade_sockets_folder().text, name);
}

static bool has_room_for_server(const Arcade *arcade, const char *origin, Problem *problem)
{
    Listing sockets = list_folder(arcade_sockets_folder().text, SUFFIX);
    uint64_t all = 0, of_address = 0;
    for (size_t i = 0; i < sockets.count; i++) {
        char theirs[ADDRESS_SIZE];
        if (!status_file_read(origin_file(sockets.names[i]).text, theirs, sizeof theirs) ||
            !is_served(socket_of(sockets.names[i]).text))
            continue;
        all++;
        of_address += strcmp(origin, theirs) == 0 && strcmp(origin, NO_ADDRESS) != 0;
    }
    listing_free(&sockets);
    if (all >= arcade->matches.all)
        return problem_set(
            problem, "The arcade is at its limit of %" PRIu64 " matches. Join one of those.", all);
    return of_address < arcade->matches.per_address ||
           problem_set(problem,
                       "Your address is at its limit of %" PRIu64 " matches. Join one of those.",
                       of_address);
}

static bool start_server(Lobby *lobby, const char *name, Problem *problem)
{
    Path path = socket_of(name);
    char origin[ADDRESS_SIZE];
    Text bound = {0};
    MatchResults results;
    origin_of(lobby->visitor->address, origin);
    int lock = lock_folder(arcade_sockets_folder().text);
    bool is_there = is_served(path.text);
    if (!is_there && has_room_for_server(lobby->arcade, origin, problem)) {
        status_file_write(origin_file(name).text, origin);
        is_there = background_server_start(&lobby->app->preferences, default_match_game(),
                                           match_results_hooks(&results, lobby->arcade), path.text,
                                           &bound, problem);
    }
    if (lock >= 0)
        close(lock);
    text_free(&bound);
    return is_there;
}

static void join(Lobby *lobby, const char *path, bool watching)
{
    App *app = lobby->app;
    JoinRequest join_request = {.where = path, .watching = watching};
    Client client;
    copy_string(join_request.name, sizeof join_request.name, lobby->visitor->account.name);
    online_token(lobby->visitor->folder.text, join_request.token);
    if (!watching)
        slot_announce(lobby->slot, default_match_game()->name, NULL, NULL);
    bool left = client_open(&client, &join_request) && online_run(app, &client, NULL);
    client_close(&client, left);
    if (!left && !app->quitting)
        message_run(app, "SORRY",
                    client.state == CLIENT_CONNECTED ? "That match is no longer there."
                                                     : client.problem.text);
}

void matches_run(Lobby *lobby)
{
    Listing sockets = list_folder(arcade_sockets_folder().text, SUFFIX);
    MenuItem *items = allocate((2 * sockets.count + 1) * sizeof *items);
    const char **names = allocate((sockets.count + 1) * sizeof *names);
    int count = 0;
    for (size_t i = 0; i < sockets.count; i++)
        if (is_served(socket_of(sockets.names[i]).text)) {
            names[count / 2] = sockets.names[i];
            snprintf(items[count++].text, sizeof items->text, "Join %.12s's match",
                     sockets.names[i]);
            snprintf(items[count++].text, sizeof items->text, "  or watch it");
        }
    names[count / 2] = lobby->visitor->account.name;
    items[count] = (MenuItem){.key = 'n', .text = "Start a new match"};

    Menu menu = lobby_menu(lobby, "MATCHES", items, count + 1);
    int choice = menu_run(lobby->app, &menu);
    if (choice != MENU_CANCELLED) {
        Path path = socket_of(names[choice / 2]);
        Problem problem;
        if (choice < count || start_server(lobby, names[choice / 2], &problem))
            join(lobby, path.text, choice % 2);
        else
            message_run(lobby->app, "SORRY", problem.text);
    }
    free(names);
    free(items);
    listing_free(&sockets);
}
