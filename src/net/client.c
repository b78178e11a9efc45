/* Connects to a match server, keeps the connection alive, and reconnects. */
#include "net/client.h"

#include "net/address.h"
#include "net/client_input.h"
#include "replay/statement.h"

#include <errno.h>
#include <inttypes.h>
#include <sys/socket.h>
#include <unistd.h>

#define FIRST_BACK_OFF (250 * MILLISECOND)
#define MEASURE_EVERY (200 * MILLISECOND)
#define STEADY_AFTER (10 * SECOND)

enum { MOST_QUICK_DROPS = 6, READ_SIZE = 16384 };

static void give_up(Client *client)
{
    client->state = CLIENT_FAILED;
    if (client->has_connected)
        problem_set(&client->problem, "lost the connection to the server");
}

static void greet(Client *client, Nanos now)
{
    const JoinRequest *join_request = &client->join_request;
    lines_free(&client->lines);
    text_cut(&client->out, 0);
    client->greeted = client->admitted = client->takes_timed_controls = false;
    client->has_connected = true;
    client->pinged_at = 0;
    client->connected_at = client->heard_at = now;
    client->ping_at = client->heard_at + MEASURE_EVERY;
    text_printf(&client->out, PROTOCOL_GREETING " %d\nname %s\ntoken %s\n", PROTOCOL_VERSION,
                join_request->name, join_request->token);
    if (join_request->password) {
        text_add_string(&client->out, "password ");
        add_as_hex(&client->out, join_request->password);
        text_add_string(&client->out, "\n");
    }
    text_add_string(&client->out, join_request->watching ? "watch\n" : "play\n");
    socket_send(client->fd, &client->out);
}

static void go_on_connecting(Client *client, Nanos now)
{
    if (!client->connector && now < client->retry_at)
        return;
    if (!client->connector)
        client->connector = connector_start(client->join_request.where, &client->problem);
    if (client->connector && !connector_is_done(client->connector))
        return;
    if (client->connector)
        client->fd = connector_take_socket(client->connector, &client->problem);
    connector_destroy(client->connector);
    client->connector = NULL;
    if (client->fd >= 0)
        greet(client, now);
    else
        give_up(client);
}

void client_open(Client *client, const JoinRequest *join_request)
{
    *client = (Client){.join_request = *join_request,
                       .fd = -1,
                       .seat = NO_SEAT,
                       .game = default_match_game(),
                       .record.fd = -1};
}

void client_close(Client *client, bool for_good)
{
    if (client->fd >= 0) {
        text_add_string(&client->out, for_good ? "bye\n" : "");
        socket_send(client->fd, &client->out);
        close(client->fd);
    }
    connector_destroy(client->connector);
    script_destroy(client->script);
    lines_free(&client->lines);
    text_free(&client->out);
}

/* The client reconnects only to a server that had admitted it: at once, and then after ever longer
 * waits. */
static void plan_reconnection(Client *client, Nanos now)
{
    close(client->fd);
    client->fd = -1;
    if (now - client->connected_at > STEADY_AFTER)
        client->quick_drops = 0;
    client->retry_at =
        now + (client->quick_drops ? FIRST_BACK_OFF << (client->quick_drops - 1) : 0);
    if (!client->admitted || client->quick_drops++ == MOST_QUICK_DROPS)
        give_up(client);
    client->admitted = false;
    client->script_is_cut_off = client->script && !client->script->run.ended;
}

void client_exchange(Client *client, Nanos now)
{
    if (client->fd < 0) {
        go_on_connecting(client, now);
        return;
    }
    char bytes[READ_SIZE];
    ssize_t length = recv(client->fd, bytes, sizeof bytes, 0);
    bool lost = length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR);
    if (length > 0) {
        client->heard_at = now;
        client_receive(client, bytes, (size_t)length);
    }
    if (client->state != CLIENT_ACTIVE)
        return;
    if (now >= client->ping_at) {
        /* A player's link is measured often, one ping at a time. */
        if (!client->pinged_at || now - client->pinged_at >= PING_EVERY) {
            text_add_string(&client->out, "ping\n");
            client->pinged_at = now;
        }
        client->ping_at =
            now +
            (client->takes_timed_controls && client->seat != NO_SEAT ? MEASURE_EVERY : PING_EVERY);
    }
    socket_send(client->fd, &client->out); /* A failure is noticed once all input has been read. */
    if (lost || now - client->heard_at > SILENCE_LIMIT)
        plan_reconnection(client, now);
}

int client_fd(const Client *client)
{
    return client->connector ? connector_fd(client->connector) : client->fd;
}

Nanos client_due(const Client *client)
{
    if (client->connector)
        return NEVER;
    return client->fd < 0 ? client->retry_at : client->ping_at;
}

const Run *client_run(const Client *client)
{
    return client->script && client->script->run.state ? &client->script->run : NULL;
}

void client_hold(Client *client, uint64_t frame, Held held)
{
    if ((!frame && held == client->held) || client->seat == NO_SEAT || !client->admitted)
        return;
    client->held = held;
    if (frame)
        text_printf(&client->out, "at %" PRIu64 " ", frame);
    text_printf(&client->out, "%d:", client->seat + 1);
    held_format(held, &client->out);
    text_add_string(&client->out, "\n");
    socket_send(client->fd, &client->out);
}

void client_set_ready(Client *client, bool ready)
{
    if (client->seat == NO_SEAT || !client->admitted)
        return;
    text_add_string(&client->out, ready ? "ready\n" : "unready\n");
    socket_send(client->fd, &client->out);
}
