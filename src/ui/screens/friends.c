/* The menu, and the way from it to the waiting room. */
#include "ui/screens/friends.h"

#include "server/background_server.h"
#include "ui/screens/online.h"
#include "ui/widgets/ask.h"
#include "ui/widgets/menu.h"

#include <stdlib.h>
#include <string.h>

/* Returns whether it ended for want of a password. */
static bool join(App *app, const char *where, const char *password, const char *invitation)
{
    const char *user = getenv("USER");
    JoinRequest join_request = {.where = where, .password = password};
    Client client;
    copy_string(join_request.name, sizeof join_request.name,
                user && is_player_name(user) ? user : "player");
    online_token(data_folder().text, join_request.token);
    bool left = client_open(&client, &join_request) && online_run(app, &client, invitation);
    client_close(&client, left);
    bool wants_password = !left && !password && client.refusal == REFUSAL_PASSWORD;
    if (!left && !wants_password && !app->quitting)
        message_run(app, "SORRY", client.problem.text);
    return wants_password;
}

static void host(App *app, const Game *game, bool on_network)
{
    Text bound = {0}, invitation = {0};
    Problem problem;
    const char *interface = on_network ? "0.0.0.0" : "127.0.0.1";
    /* If the usual port is taken, any will do. */
    if (background_server_start(&app->preferences, game, NULL, interface, &bound, &problem) ||
        background_server_start(&app->preferences, game, NULL, path_of("%s:0", interface).text,
                                &bound, &problem)) {
        const char *port = strrchr(bound.data, ':');
        if (!on_network || !add_own_address(&invitation))
            text_add_string(&invitation, "localhost");
        text_add_string(&invitation, strcmp(port + 1, DEFAULT_PORT) == 0 ? "" : port);
        join(app, path_of("127.0.0.1%s", port).text, NULL, invitation.data);
    } else {
        message_run(app, "SORRY", problem.text);
    }
    text_free(&bound);
    text_free(&invitation);
}

static void ask_and_join(App *app)
{
    Text where = {0}, password = {0};
    if (ask_run(app, "JOIN", "The address that the host was shown:", false, &where)) {
        while (where.length > 0 && where.data[where.length - 1] == ' ')
            text_cut(&where, where.length - 1);
        const char *address = text_string(&where) + strspn(text_string(&where), " ");
        if (join(app, address, NULL, NULL) &&
            ask_run(app, "JOIN", "This match needs a password:", true, &password))
            join(app, address, text_string(&password), NULL);
    }
    text_free(&where);
    text_free(&password);
}

void friends_run(App *app, const Game *game)
{
    enum { JOIN, HOST_ON_NETWORK, HOST_HERE, ITEMS };
    static const MenuItem items[ITEMS] = {
        [JOIN] = {.key = 'f', .text = "Join a friend's match"},
        [HOST_ON_NETWORK] = {.key = 'n', .text = "Host, open to your network"},
        [HOST_HERE] = {.key = 'm', .text = "Host, for this machine only"}};
    int choice = menu_run(app, &(Menu){"WITH FRIENDS", "A host plays the title's choices", items,
                                       ITEMS, .game = game});
    if (choice == JOIN)
        ask_and_join(app);
    else if (choice != MENU_CANCELLED)
        host(app, game, choice == HOST_ON_NETWORK);
}
