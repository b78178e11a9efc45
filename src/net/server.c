/* The match server's main loop, which accepts, reads and writes all connections. */
#include "net/server.h"

#include "base/memory.h"
#include "net/peer.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define TICK_EVERY (500 * MILLISECOND)
#define DESERTED_AFTER (60 * SECOND) /* A match stops after this long with nobody connected. */
#define FINAL_FLUSH_LIMIT (2 * SECOND)

enum { MAX_PEERS = 96, MAX_SPECTATORS = 56, READ_SIZE = 1024, CHUNKS_A_TURN = 8 };

typedef struct {
    int fd;
    Peer peer;
} Connection;

struct Server {
    Match *match;
    const Listeners *listeners;
    Connection connections[MAX_PEERS];
    int count;
    Nanos occupied_at;
    struct pollfd watched[MAX_PEERS + MAX_LISTENERS]; /* the connections, then the listeners */
};

static volatile sig_atomic_t told_to_stop;

static void stop_soon(int number)
{
    (void)number;
    told_to_stop = true;
}

static void close_connection(Server *server, int index)
{
    Connection *connection = &server->connections[index];
    char unread[READ_SIZE];
    socket_send(connection->fd, &connection->peer.out);
    recv(connection->fd, unread, sizeof unread,
         0); /* Closing with bytes unread could make the client lose the reason. */
    close(connection->fd);
    peer_free(&connection->peer);
    *connection = server->connections[--server->count];
}

/* Drops the oldest connection that has not joined. Players and spectators are limited to fewer than
 * MAX_PEERS, so a full server always has one, and idle connections cannot keep players out. */
static void drop_oldest_unjoined(Server *server)
{
    int oldest = -1;
    for (int i = 0; i < server->count; i++) {
        const Peer *peer = &server->connections[i].peer;
        if (peer->stage != PEER_JOINED &&
            (oldest < 0 || peer->came_at < server->connections[oldest].peer.came_at))
            oldest = i;
    }
    if (oldest >= 0)
        close_connection(server, oldest);
}

static void accept_connection(Server *server, int listener, Nanos now)
{
    int fd = socket_accept(listener);
    if (fd >= 0 && server->count == MAX_PEERS)
        drop_oldest_unjoined(server);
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
        count += server->connections[i].peer.stage == PEER_JOINED &&
                 server->connections[i].peer.seat == NO_SEAT;
    return count;
}

static void read_connection(Server *server, Connection *connection, Nanos now)
{
    char bytes[READ_SIZE];
    Peer *peer = &connection->peer;
    bool had_joined = peer->stage == PEER_JOINED;
    ssize_t length = recv(connection->fd, bytes, sizeof bytes, 0);
    if (length > 0)
        peer_receive(peer, server->match, bytes, (size_t)length, now);
    else if (length == 0 || (errno != EAGAIN && errno != EINTR))
        peer_drop(peer, server->match, NULL);
    if (!had_joined && peer->stage == PEER_JOINED && peer->seat == NO_SEAT &&
        count_spectators(server) > MAX_SPECTATORS)
        peer_drop(peer, server->match, "there is no room for more spectators");
}

/* Returns whether any client still has output waiting. */
static bool write_to_all(Server *server, Nanos now)
{
    bool has_output = false;
    for (int i = server->count - 1; i >= 0; i--) {
        Connection *connection = &server->connections[i];
        Peer *peer = &connection->peer;
        peer_tick(peer, server->match, now);
        for (int chunk = 0; chunk < CHUNKS_A_TURN && peer->out.length > 0; chunk++) {
            if (!socket_send(connection->fd, &peer->out))
                peer_drop(peer, server->match, NULL);
            if (peer->out.length > 0)
                break;
            peer_tick(peer, server->match, now);
        }
        if (peer->stage == PEER_JOINED)
            server->occupied_at = now;
        has_output |= peer->stage == PEER_JOINED && peer->out.length > 0;
        if (peer->stage == PEER_DROPPED)
            close_connection(server, i);
    }
    return has_output;
}

static void wait_for_sockets(Server *server, int timeout)
{
    struct pollfd *watched = server->watched;
    int count = server->count;
    for (int i = 0; i < count; i++)
        watched[i] =
            (struct pollfd){server->connections[i].fd,
                            POLLIN | (server->connections[i].peer.out.length ? POLLOUT : 0), 0};
    for (int i = 0; i < server->listeners->count; i++)
        watched[count + i] = (struct pollfd){server->listeners->fds[i], POLLIN, 0};
    poll(watched, (nfds_t)count + (nfds_t)server->listeners->count, timeout);
}

/* Reads the sockets that wait_for_sockets has just found ready. */
static void read_from_all(Server *server, Nanos now)
{
    const struct pollfd *watched = server->watched;
    int count = server->count;
    for (int i = 0; i < count; i++)
        if (watched[i].revents & ~POLLOUT)
            read_connection(server, &server->connections[i], now);
    for (int i = 0; i < server->listeners->count; i++)
        if (watched[count + i].revents)
            accept_connection(server, server->listeners->fds[i], now);
}

static bool is_done(const Server *server, Nanos now)
{
    const Match *match = server->match;
    const MatchConfig *config = match->config;
    return told_to_stop ||
           (!match->running &&
            ((config->matches && match->number >= config->matches) ||
             (config->idle_limit && now - server->occupied_at > config->idle_limit)));
}

Server *server_create(Match *match, const Listeners *listeners, Nanos now)
{
    Server *server = allocate(sizeof *server);
    server->match = match;
    server->listeners = listeners;
    server->occupied_at = now;
    return server;
}

static void serve_ready_sockets(Server *server, Nanos now)
{
    Match *match = server->match;
    read_from_all(server, now);
    match_tick(match, now);
    if (now - server->occupied_at > DESERTED_AFTER)
        match_stop(match);
    write_to_all(server, now);
    if (match->config->tick)
        match->config->tick(match->config->context);
}

void server_step(Server *server, Nanos now)
{
    wait_for_sockets(server, 0);
    serve_ready_sockets(server, now);
}

void server_destroy(Server *server)
{
    Match *match = server->match;
    match_stop(match);
    delayed_replay_advance(&match->delayed, NEVER);
    Nanos deadline = clock_now() + FINAL_FLUSH_LIMIT;
    while (write_to_all(server, match->now) && clock_now() < deadline) {
        wait_for_sockets(server, clock_timeout(deadline));
        read_from_all(server, match->now);
    }
    while (server->count > 0) {
        text_add_string(&server->connections[0].peer.out, "! closed\n");
        close_connection(server, 0);
    }
    free(server);
}

void server_run(Match *match, const Listeners *listeners)
{
    Server *server = server_create(match, listeners, clock_now());
    struct sigaction stopping = {.sa_handler = stop_soon};
    sigaction(SIGINT, &stopping, NULL);
    sigaction(SIGTERM, &stopping, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    for (Nanos now = clock_now(); !is_done(server, now);) {
        wait_for_sockets(server, clock_timeout(earlier(match_due(match), now + TICK_EVERY)));
        now = clock_now();
        serve_ready_sockets(server, now);
    }
    server_destroy(server);
}
