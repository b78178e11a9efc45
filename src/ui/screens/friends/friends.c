/* Hosts a match in the background and joins it, or asks where a friend's match is. */
#include "ui/screens/friends/friends.h"

#include "base/words.h"
#include "prefs/player_name.h"
#include "server/background_server.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/prompt.h"
#include "ui/screens/friends/banner.h"
#include "ui/screens/friends/join_match.h"
#include "ui/screens/friends/password_prompt.h"
#include "ui/screens/friends/roster_text.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/page.h"

#include <string.h>

#define JOIN_COMMAND "prospector join "

enum { LONGEST_ADDRESS = 250, LIST_COLUMNS = 30, PANEL_ROWS = 3 };

typedef struct {
    Screen screen;
    char password[PASSWORD_LIMIT + 1]; /* for hosting; empty for none */
    Phrase last_address;
    bool wants_to_watch;
    SettingList settings; /* of a match that is hosted here */
} FriendsScreen;

/* A friend may have been sent the whole command, and not only the address. */
static bool join_at(Screen *screen, const char *typed, Problem *problem)
{
    FriendsScreen *self = (FriendsScreen *)screen;
    const char *command = strstr(typed, JOIN_COMMAND);
    const char *after = command ? command + strlen(JOIN_COMMAND) : typed;
    Phrase copy = phrase_of("%s", after + strspn(after, " "));
    const char *where = without_quotes(copy.text);
    if (!*where || (strchr(where, ' ') && !address_is_path(where)))
        return problem_set(problem, "type only the address, such as 192.168.1.5");
    if (!address_is_valid(where, problem))
        return false;
    self->last_address = phrase_of("%s", where);
    join_match_open(screen->app, &(MatchAddress){where, preferred_name(&screen->app->preferences),
                                                 .watching = self->wants_to_watch});
    return true;
}

static void ask_for_address(Screen *screen, int wants_to_watch)
{
    FriendsScreen *self = (FriendsScreen *)screen;
    self->wants_to_watch = wants_to_watch;
    prompt_open(screen, (Prompt){wants_to_watch ? "Watch a match" : "Join a match",
                                 "Type or paste the address from the host's waiting room:",
                                 self->last_address.text, LONGEST_ADDRESS, .accept = join_at});
}

/* If the usual port is taken, any will do. */
static bool start_server(const FriendsScreen *self, const char *interface, Text *bound,
                         Problem *problem)
{
    const Preferences *preferences = &self->screen.app->preferences;
    Phrase any_port = phrase_of("%s:0", interface);
    ServerOptions options = {interface, .password = *self->password ? self->password : NULL};
    if (background_server_start(preferences, self->screen.game, options, bound, problem))
        return true;
    options.where = any_port.text;
    text_cut(bound, 0);
    return background_server_start(preferences, self->screen.game, options, bound, problem);
}

static void host(Screen *screen, int is_on_network)
{
    const FriendsScreen *self = (FriendsScreen *)screen;
    Text bound = {0}, invitation = {0};
    Problem problem;
    if (start_server(self, is_on_network ? "0.0.0.0" : "127.0.0.1", &bound, &problem)) {
        const char *port = strrchr(bound.data, ':');
        if (!is_on_network || !add_own_address(&invitation))
            text_add_string(&invitation, "localhost");
        if (strcmp(port + 1, DEFAULT_PORT) != 0)
            text_add_string(&invitation, port);
        join_match_open(screen->app,
                        &(MatchAddress){phrase_of("127.0.0.1%s", port).text,
                                        preferred_name(&screen->app->preferences),
                                        .password = *self->password ? self->password : NULL,
                                        .invitation = invitation.data});
    } else {
        dialog_tell(screen->app, "Cannot host", problem.text);
    }
    text_free(&bound);
    text_free(&invitation);
}

static bool set_password(Screen *screen, const char *password, Problem *problem)
{
    FriendsScreen *self = (FriendsScreen *)screen;
    if (!password_fits(password, problem))
        return false;
    copy_string(self->password, sizeof self->password, password);
    return true;
}

static void ask_for_password(Screen *screen, int id)
{
    (void)id;
    password_prompt_open(screen, "Choose a password for your match, or leave it empty for none:",
                         set_password, NULL);
}

static void fill(Screen *screen, List *list)
{
    const FriendsScreen *self = (FriendsScreen *)screen;
    list_add(list, (Row){"Join a match", "Play in a match that a friend is hosting.",
                         .choose = ask_for_address});
    list_add(list, (Row){"Watch a match", "Follow a friend's match without playing.",
                         .choose = ask_for_address, .id = true});
    list_add_gap(list);
    list_add(list, (Row){"Host for other computers",
                         "Start a match that anybody who can reach this computer may join.",
                         .choose = host, .id = true});
    list_add(list,
             (Row){"Host for users of this one",
                   "Start a match for other windows and users of this computer.", .choose = host});
    list_add(list, (Row){"Password", "Friends must give this to join a match that you host.",
                         ask_for_password, .value = *self->password ? "Set" : "None"});
}

static void take_event(Screen *screen, const Event *event)
{
    if (event->kind != EVENT_SHOWN)
        return;
    Settings settings;
    preferences_resolve(&screen->app->preferences, screen->game, &settings, &(Problem){0});
    settings.given[screen->game->seats_setting] = false; /* there is room for all who come */
    ((FriendsScreen *)screen)->settings = setting_list_of(&settings);
}

static void draw(Screen *screen, Canvas *canvas)
{
    const FriendsScreen *self = (FriendsScreen *)screen;
    Rect body = page_begin(screen, canvas, screen->type->name);
    body = banner_draw(screen->game, canvas, body,
                       screen->list.count + (canvas->width < WIDE_PAGE ? PANEL_ROWS + 1 : 0));
    Rect panel = page_draw_list_and_panel(screen, canvas, body, LIST_COLUMNS, PANEL_ROWS);
    if (panel.height < PANEL_ROWS)
        return;
    draw_line(canvas, panel, STYLE_TEXT, "A match that you host has:");
    panel = rows_after(panel, 1);
    Phrase settings = settings_text(&self->settings, panel.width);
    panel = rows_after(panel, 1 + draw_wrapped(canvas, panel, STYLE_HEADING, settings.text));
    Phrase name = phrase_of("Your name is \"%s\". To change that, see Settings.",
                            preferred_name(&screen->app->preferences));
    if (wrapped_height(name.text, panel.width) <= panel.height)
        draw_wrapped(canvas, panel, STYLE_TEXT, name.text);
}

static const ScreenType friends_type = {
    .name = "Play with friends",
    .about = "One player hosts a match, and is shown an address. The others choose Join a match, "
             "and type that address. The match has the map and teams that the host chose in the "
             "game's menu, and goes on for as long as anybody is in it.",
    .fill = fill,
    .take_event = take_event,
    .draw = draw,
};

void friends_open(App *app, const Game *game)
{
    FriendsScreen *self = screen_open(app, &friends_type, sizeof *self);
    self->screen.game = game;
}
