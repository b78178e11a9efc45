/* Applies the limits on match servers. Beside each socket, NAME.origin has the address that the
 * server counts against, and NAME.casual exists if its matches are not rated. */
#include "arcade/policy/match_servers.h"

#include "arcade/db/status_file.h"
#include "arcade/policy/match_results.h"
#include "server/background_server.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".socket"

static Path file_of(const char *name, const char *suffix)
{
    return path_of("%s/%s%s", arcade_sockets_folder().text, name, suffix);
}

Path match_socket(const char *name)
{
    return file_of(name, SUFFIX);
}

Listing match_sockets(void)
{
    return list_folder(arcade_sockets_folder().text, SUFFIX);
}

bool match_is_served(const char *name)
{
    Problem ignored;
    int fd = socket_connect(match_socket(name).text, &ignored);
    if (fd >= 0)
        close(fd);
    return fd >= 0;
}

bool match_is_casual(const char *name)
{
    return access(file_of(name, ".casual").text, F_OK) == 0;
}

static bool has_room_for_server(const Arcade *arcade, const char *origin, Problem *problem)
{
    Listing sockets = match_sockets();
    uint64_t all = 0, of_address = 0;
    for (size_t i = 0; i < sockets.count; i++) {
        char theirs[ADDRESS_SIZE];
        if (!status_file_read(file_of(sockets.names[i], ".origin").text, theirs, sizeof theirs) ||
            !match_is_served(sockets.names[i]))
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

static bool start(const Arcade *arcade, const Visitor *visitor, const Preferences *preferences,
                  bool is_rated, Problem *problem)
{
    const char *name = visitor->account.name;
    char origin[ADDRESS_SIZE];
    origin_of(visitor->address, origin);
    if (!has_room_for_server(arcade, origin, problem))
        return false;
    status_file_write(file_of(name, ".origin").text, origin);
    if (is_rated)
        unlink(file_of(name, ".casual").text);
    else
        status_file_write(file_of(name, ".casual").text, "");

    Path socket = match_socket(name);
    MatchResults results;
    ServerOptions options = {socket.text,
                             .hooks = match_results_hooks(&results, arcade, socket.text),
                             .is_rated = is_rated};
    Text bound = {0};
    database_disconnect(arcade->database);
    bool started =
        background_server_start(preferences, default_match_game(), options, &bound, problem);
    text_free(&bound);
    return started;
}

bool match_server_start(const Arcade *arcade, const Visitor *visitor,
                        const Preferences *preferences, bool is_rated, Problem *problem)
{
    int lock = lock_folder(arcade_sockets_folder().text);
    bool is_there = true;
    if (!match_is_served(visitor->account.name))
        is_there = start(arcade, visitor, preferences, is_rated, problem);
    else if (match_is_casual(visitor->account.name) == is_rated)
        is_there = problem_set(problem,
                               "Your %s match is still open. It closes a few seconds after the "
                               "last player has left.",
                               is_rated ? "casual" : "rated");
    unlock_folder(lock);
    return is_there;
}
