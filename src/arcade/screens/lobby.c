/* Sets the app up for one visitor, and adds the arcade's rows to the main menu. */
#include "arcade/screens/lobby.h"

#include "arcade/db/notifications.h"
#include "arcade/screens/link_code.h"
#include "arcade/screens/matches.h"
#include "arcade/screens/presence.h"
#include "arcade/screens/races.h"
#include "arcade/screens/rules.h"
#include "arcade/screens/session_hooks.h"
#include "arcade/screens/standings.h"
#include "arcade/screens/welcome.h"
#include "arcade/screens/who_is_here.h"
#include "prefs/settings_file.h"
#include "ui/dialogs/text_page.h"
#include "ui/screens/menus/main_menu.h"
#include "ui/widgets/drawing.h"

#include <stdlib.h>

enum { MOST_MESSAGE_ROWS = 2 };

typedef enum { ROW_RACES, ROW_MATCHES, ROW_STANDINGS, ROW_WHO, ROW_ADD_KEY, ROW_ABOUT } LobbyRow;

static void open_about(Lobby *lobby)
{
    Text text = {0};
    text_printf(&text, "%s%s%s", text_string(&lobby->motd), lobby->motd.length ? "\n" : "",
                ARCADE_RULES);
    text_page_open(lobby->app, "About this arcade", text.data);
    text_free(&text);
}

static void choose(Screen *menu, int id)
{
    switch ((LobbyRow)id) {
    case ROW_RACES:
        races_open(menu->app);
        break;
    case ROW_MATCHES:
        matches_open(menu->app);
        break;
    case ROW_STANDINGS:
        standings_open(menu->app, NULL);
        break;
    case ROW_WHO:
        who_is_here_open(menu->app);
        break;
    case ROW_ADD_KEY:
        link_code_open(menu->app);
        break;
    case ROW_ABOUT:
        open_about(lobby_of(menu));
        break;
    }
}

static void add_menu_rows(Screen *menu, List *list)
{
    list_add(list, (Row){"Races", "Race other visitors through the same mine, or watch a race.",
                         choose, .id = ROW_RACES});
    list_add(list, (Row){"Matches", "Fight other visitors in tanks, or watch a match.", choose,
                         .id = ROW_MATCHES});
    list_add(list,
             (Row){"Standings", "See who leads today, this week, this season and of all time.",
                   choose, .id = ROW_STANDINGS});
    list_add(list, (Row){"Who is here", "See the other visitors. Watch, join or challenge one.",
                         choose, .id = ROW_WHO});
    if (!lobby_of(menu)->visitor->is_guest)
        list_add(list,
                 (Row){"Add an SSH key", "Get a code, to use this account from another computer.",
                       choose, .id = ROW_ADD_KEY});
    list_add(list, (Row){"About this arcade", "Read the owner's message, and the rules.", choose,
                         .id = ROW_ABOUT});
}

static void open_scores(void *context, const Game *game)
{
    standings_open(((Lobby *)context)->app, game);
}

/* Returns the whole message if it is short, and otherwise its beginning. */
static Phrase short_message(const Text *motd)
{
    const char *text = text_string(motd), *rest;
    int width = LEAST_WIDTH - 2;
    if (motd->length == 0)
        return (Phrase){""};
    Phrase whole = phrase_of("%.*s", (int)motd->length - 1, text);
    if (motd->length < sizeof whole.text && wrapped_height(whole.text, width) <= MOST_MESSAGE_ROWS)
        return whole;
    int length = (int)(wrap_row(text, width, &rest) - text);
    return phrase_of("%.*s\nAbout this arcade has the rest.", length, text);
}

void lobby_attach(Lobby *lobby, App *app)
{
    arcade_motd(&lobby->motd, &(Problem){0}); /* `check` tells the owner of any trouble */
    lobby->app = app;
    lobby->presence.notifications = notifications_open(lobby->slot->number);
    lobby->hooks = (ArcadeHooks){.context = lobby,
                                 .add_menu_rows = add_menu_rows,
                                 .take_menu_event = presence_take_menu_event,
                                 .menu_wake = presence_menu_wake,
                                 .find_today = lobby_find_today,
                                 .start_daily = lobby_start_daily,
                                 .open_scores = open_scores,
                                 .describe_try = lobby_describe_try,
                                 .rules = ARCADE_RULES,
                                 .message = short_message(&lobby->motd)};
    app->arcade = &lobby->hooks;
    app->preferences.values[PREFER_KEEP] = (int)lobby->arcade->keep;
    /* Until the visitor has a folder, the host's own games must be out of reach. */
    player_store_move(&app->sessions.store, path_of("%s/nobody", lobby->arcade->folder.text).text);
}

/* Switches the app to the visitor's own folder of games, records and settings. Their settings are
 * read last, so they override the host's. */
static void enter(Lobby *lobby)
{
    App *app = lobby->app;
    Visitor *visitor = lobby->visitor;
    Problem problem;
    if (visitor->account.waiting && !visitor->is_guest) /* the arcade has been opened to all */
        account_approve(lobby->arcade, &visitor->account);
    visitor_note_disk_use(lobby->arcade, visitor);
    player_store_move(&app->sessions.store, visitor->folder.text);
    session_hooks_install(lobby);
    app->settings_file = path_of("%s/settings", visitor->folder.text);
    if (!settings_file_read(app->settings_file.text, &app->preferences, &problem))
        app_warn(app, &problem);
    app->preferences_changed = true;
    retry_earlier_failed_writes(&app->sessions);
    main_menu_open(app);
}

void lobby_open(Lobby *lobby)
{
    const Account *account = &lobby->visitor->account;
    if (*account->name && !account_must_wait(lobby->arcade, account))
        enter(lobby);
    else
        welcome_open(lobby->app, enter);
}

void lobby_free(Lobby *lobby)
{
    notifications_close(lobby->slot->number, lobby->presence.notifications);
    free(lobby->presence.others);
    text_free(&lobby->motd);
}
