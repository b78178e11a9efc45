/* Steps the server and the other clients whenever their screen is woken. */
#include "network.h"

#include "ui/widgets/page.h"

Network *network;

static void step_network(Screen *screen, const Event *event)
{
    (void)screen;
    if (event->kind != EVENT_WAKE)
        return;
    network->step_at = app->now + STEP;
    for (int i = 0; i < network->other_count; i++)
        if (network->others[i].state == CLIENT_ACTIVE)
            client_exchange(&network->others[i], app->now);
    if (network->server)
        server_step(network->server, app->now);
}

static Wake next_step(const Screen *screen)
{
    (void)screen;
    return wake_at(network->step_at);
}

void remove_last_other(bool for_good)
{
    client_close(&network->others[--network->other_count], for_good);
}

void stop_server(void)
{
    server_destroy(network->server);
    network->server = NULL;
}

static void close_network(Screen *screen)
{
    (void)screen;
    while (network->other_count > 0)
        remove_last_other(true);
    if (network->server)
        stop_server();
    listeners_close(&network->listeners);
    match_free(&network->match);
}

void open_network(void)
{
    static const ScreenType type = {
        "Network",         .take_event = step_network, .draw = draw_nothing,
        .wake = next_step, .release = close_network,   .keeps_running = true};
    static const char *const chosen[][2] = {{"size", "600x400"}, {"lives", "1"}, {"seed", "1"}};
    Problem problem;
    network = screen_open(app, &type, sizeof *network);
    network->config.bots = "easy";
    settings_init(&network->config.settings, default_match_game());
    for (int i = 0; i < 3; i++)
        ck_assert(settings_set(&network->config.settings, chosen[i][0], chosen[i][1], &problem));
    ck_assert(match_init(&network->match, &network->config, &problem));
    ck_assert(listeners_open(&network->listeners, SOCKET, &problem));
    network->server = server_create(&network->match, &network->listeners, app->now);
}

Client *add_other(const char *name)
{
    Client *other = &network->others[network->other_count++];
    JoinRequest request = {SOCKET, .token = "secret"};
    copy_string(request.name, NAME_SIZE, name);
    client_open(other, &request);
    pass_time(SECOND / 2);
    return other;
}
