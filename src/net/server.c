/* The loop over all connections. */
#include "net/server.h"

#include "net/peer.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#define LOOK_ROUND_EVERY (500 * MILLISECOND)
#define DESERTED_AFTER (60 * SECOND) /* the bots do not play on for nobody */
#define LAST_WORDS (2 * SECOND)

enum { MAX_PEERS = 96, MAX_SPECTATORS = 56, READ_SIZE = 1024, PIECES_A_TURN = 8 };

typedef struct {
    int fd;
    Peer peer;
} Connection;

typedef struct {
    Match *match;
    const Listeners *listeners;
    Connection connections[MAX_PEERS];
    int count;
    Nanos occupied_at;
} Server;

static volatile sig_atomic_t told_to_stop;

static void stop_soon(int number)
{
    (void)number;
    told_to_stop = true;
}

static void hang_up(Server *server, int index)
{
    Connection *connection = &server->connections[index];
    char unread[READ_SIZE];
    socket_send(connection->fd, &connection->peer.out);
    recv(connection->fd, unread, sizeof unread,
         0); /* closing on unread bytes could lose the reason */
    close(connection->fd);
    peer_free(&connection->peer);
    *connection = server->connections[--server->count];
}

/* Strangers cannot keep players out: there is always one to make way, as the rest are limited. */
static void make_way(Server *server)
{
    int oldest = -1;
    for (int i = 0; i < server->count; i++) {
        const Peer *peer = &server->connections[i].peer;
        if (peer->stage != PEER_IN &&
            (oldest < 0 || peer->came_at < server->connections[oldest].peer.came_at))
            oldest = i;
    }
    if (oldest >= 0)
        hang_up(server, oldest);
}

static void let_in(Server *server, int listener, Nanos now)
{
    int fd = socket_accept(listener);
    if (fd >= 0 && server->count == MAX_PEERS)
        make_way(server);
    if (fd >= 0 && server->count < MAX_PEERS) {
        server->connections[server->count].fd = fd;
        peer_init(&server->connections[server->count].peer, now);
        server->connections[server->count++].peer.origin = socket_origin(fd);
    } else if (fd >= 0) {
        close(fd);
    }
}

static int count_spectators(const Server *server)
{
    int count = 0;
    for (int i = 0; i < server->count; i++)
        count += server->connections[i].peer.stage == PEER_IN &&
                 server->connections[i].peer.seat == NO_SEAT;
    return count;
}

static void listen_to(Server *server, Connection *connection, Nanos now)
{
    char bytes[READ_SIZE];
    Peer *peer = &connection->peer;
    bool was_in = peer->stage == PEER_IN;
    ssize_t length = recv(connection->fd, bytes, sizeof bytes, 0);
    if (length > 0)
        peer_receive(peer, server->match, bytes, (size_t)length, now);
    else if (length == 0 || (errno != EAGAIN && errno != EINTR))
        peer_drop(peer, server->match, NULL);
    if (!was_in && peer->stage == PEER_IN && peer->seat == NO_SEAT &&
        count_spectators(server) > MAX_SPECTATORS)
        peer_drop(peer, server->match, "there is no room for more spectators");
}

/* Returns whether anybody is still owed something. */
static bool speak_to_all(Server *server, Nanos now)
{
    bool owing = false;
    for (int i = server->count - 1; i >= 0; i--) {
        Connection *connection = &server->connections[i];
        Peer *peer = &connection->peer;
        peer_tick(peer, server->match, now);
        for (int sprite = 0; sprite < PIECES_A_TURN && peer->out.length > 0; sprite++) {
            if (!socket_send(connection->fd, &peer->out))
                peer_drop(peer, server->match, NULL);
            if (peer->out.length > 0)
                break;
            peer_tick(peer, server->match, now);
        }
        if (peer->stage == PEER_IN)
            server->occupied_at = now;
        owing |= peer->stage == PEER_IN && peer->out.length > 0;
        if (peer->stage == PEER_DROPPED)
            hang_up(server, i);
    }
    return owing;
}

static void wait_and_listen(Server *server, Nanos deadline)
{
    struct pollfd watched[MAX_PEERS + MAX_LISTENERS];
    int count = server->count;
    for (int i = 0; i < count; i++)
        watched[i] =
            (struct pollfd){server->connections[i].fd,
                            POLLIN | (server->connections[i].peer.out.length ? POLLOUT : 0), 0};
    for (int i = 0; i < server->listeners->count; i++)
        watched[count + i] = (struct pollfd){server->listeners->fds[i], POLLIN, 0};
    if (poll(watched, (nfds_t)count + (nfds_t)server->listeners->count, clock_timeout(deadline)) <=
        0)
        return;
    Nanos now = clock_now();
    for (int i = 0; i < count; i++)
        if (watched[i].revents & ~POLLOUT)
            listen_to(server, &server->connections[i], now);
    for (int i = 0; i < server->listeners->count; i++)
        if (watched[count + i].revents)
            let_in(server, server->listeners->fds[i], now);
}

static bool is_done(const Server *server, Nanos now)
{
    const Match *match = server->match;
    const MatchConfig *plan = match->plan;
    return told_to_stop || (!match->running &&
                            ((plan->matches && match->number >= plan->matches) ||
                             (plan->idle_limit && now - server->occupied_at > plan->idle_limit)));
}

void server_run(Match *match, const Listeners *listeners)
{
    Server server = {.match = match, .listeners = listeners, .occupied_at = clock_now()};
    struct sigaction stopping = {.sa_handler = stop_soon};
    sigaction(SIGINT, &stopping, NULL);
    sigaction(SIGTERM, &stopping, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    for (Nanos now = clock_now(); !is_done(&server, now);) {
        wait_and_listen(&server, earlier(match->due, now + LOOK_ROUND_EVERY));
        now = clock_now();
        match_tick(match, now);
        if (now - server.occupied_at > DESERTED_AFTER)
            match_stop(match);
        speak_to_all(&server, now);
        if (match->plan->tick)
            match->plan->tick(match->plan->context);
    }

    match_stop(match);
    for (Nanos deadline = clock_now() + LAST_WORDS;
         speak_to_all(&server, clock_now()) && clock_now() < deadline;)
        wait_and_listen(&server, deadline);
    while (server.count > 0) {
        text_add_string(&server.connections[0].peer.out, "! closed\n");
        hang_up(&server, 0);
    }
}
