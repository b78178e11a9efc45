/* Asks a new visitor for a name, and runs the main menu. */
#include "arcade/screens/main_menu.h"

#include "arcade/db/days.h"
#include "arcade/db/logs.h"
#include "arcade/screens/matches.h"
#include "arcade/screens/motd.h"
#include "arcade/screens/race_menu.h"
#include "arcade/screens/scores.h"
#include "arcade/screens/session_hooks.h"
#include "arcade/screens/watch_menu.h"
#include "base/numbers.h"
#include "prefs/settings_file.h"
#include "ui/screens/play.h"
#include "ui/screens/saves.h"
#include "ui/screens/settings_screen.h"
#include "ui/screens/title.h"
#include "ui/widgets/panel.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { RESUME, DAILY, RACES, MATCHES, WATCH, SCORES, SETTINGS, LEAVE, OTHER_ITEMS };

static void choose_name(Lobby *lobby)
{
    App *app = lobby->app;
    Visitor *visitor = lobby->visitor;
    char name[NAME_SIZE] = "";
    Problem problem = {""};
    while (!*visitor->account.name && !app->quitting) {
        canvas_clear(app->canvas);
        lobby_draw_backdrop(lobby);
        Rect inside = draw_panel(app->canvas, LEAST_WIDTH - 4, 9, "WELCOME");
        canvas_text_centred(app->canvas, inside, inside.y + 1, STYLE_TEXT,
                            "Your SSH key is your account.");
        canvas_text_centred(app->canvas, inside, inside.y + 2, STYLE_TEXT,
                            "Choose its name, once and for all:");
        canvas_printf(app->canvas, inside.x + 11, inside.y + 4, STYLE_CHOSEN, " %s%-*s", name,
                      NAME_SIZE - (int)strlen(name), "_");
        draw_wrapped(app->canvas, (Rect){inside.x, inside.y + 6, inside.width, 2},
                     (Style){INK_RED, INK_BLACK}, problem.text);
        draw_keys_centred(app->canvas, inside, inside.y + 8,
                          lobby->arcade->guests ? "[Enter] take it   [Esc] be a guest"
                                                : "[Enter] take it   [Esc] leave");
        app_show(app);

        Input input = app_wait(app, NEVER, -1);
        int code = pressed(input), letter = key_of_character(typed(input));
        size_t length = strlen(name);
        if (code == K_ESCAPE && !lobby->arcade->guests)
            app->quitting = true;
        else if (code == K_ESCAPE)
            visitor_as_guest(lobby->arcade, lobby->slot->number, visitor);
        else if (code == K_ENTER && visitor_claim_name(lobby->arcade, visitor, name, &problem))
            arcade_log(lobby->arcade, "named %s %s", visitor->account.id, visitor->account.name);
        else if (code == K_BACKSPACE && length > 0)
            name[length - 1] = '\0';
        else if (letter < K_BACKSPACE && length + 1 < sizeof name &&
                 is_plain_name((const char[]){(char)letter, '\0'}))
            name[length] = (char)letter;
    }
}

static void play(App *app, Session *session, const Problem *problem)
{
    if (!session) {
        if (*problem->text)
            message_run(app, "SORRY", problem->text);
        return;
    }
    Result result = play_run(app, session, session->is_new ? START_READY : START_PAUSED);
    title_run(app, result.game, &result);
}

static void describe_try(const Lobby *lobby, const Game *game, MenuItem *item)
{
    char today[DATE_SIZE], standing[24] = "";
    Day day;
    today_in_utc(today);
    day_load(lobby->arcade, game, today, &day, &(Problem){0});
    const Try *try = day_try(&day, lobby->visitor->account.id);
    if (try)
        snprintf(standing, sizeof standing, try->is_over ? "%" PRIu64 : "begun", try->score);
    snprintf(item->text, sizeof item->text, "%-17s%7s", game->info->title, standing);
    day_free(&day);
}

static void play_daily(Lobby *lobby)
{
    App *app = lobby->app;
    MenuItem items[MAX_GAMES] = {0};
    Menu menu = lobby_menu(lobby, "TODAY'S GAME", items, 0);
    menu.note =
        lobby->visitor->is_guest ? "A guest gets one for practice" : "One ranked try at each a day";
    for (; games[menu.count]; menu.count++) {
        items[menu.count].key = (char)('1' + menu.count);
        describe_try(lobby, games[menu.count], &items[menu.count]);
    }
    Problem problem;
    if (menu_run(app, &menu) != MENU_CANCELLED)
        play(app, app->host.start_daily(lobby, games[menu.chosen], &problem), &problem);
}

static void take_choice(Lobby *lobby, int choice)
{
    App *app = lobby->app;
    Problem problem;
    if (choice == RESUME)
        play(app, saves_resume(app, NULL, &problem), &problem);
    else if (choice == DAILY)
        play_daily(lobby);
    else if (choice == RACES)
        race_menu_run(lobby);
    else if (choice == MATCHES)
        matches_run(lobby);
    else if (choice == WATCH)
        watch_menu_run(lobby);
    else if (choice == SCORES)
        scores_run(lobby, NULL);
    else if (choice == SETTINGS)
        settings_screen_run(app, games[0]);
    app->quitting |= choice == LEAVE;
}

/* Switches the app to the visitor's own folder of games, records and settings. Their settings are
 * read last, so they override the host's. */
static void load_visitor(Lobby *lobby)
{
    App *app = lobby->app;
    Problem problem;
    visitor_note_origin(lobby->visitor);
    player_store_move(&app->sessions.store, lobby->visitor->folder.text);
    session_hooks_install(lobby);
    app->settings_file = path_of("%s/settings", lobby->visitor->folder.text);
    if (!settings_file_read(app->settings_file.text, &app->preferences, &problem))
        app_warn(app, &problem);
    terminal_restyle();
    retry_earlier_failed_writes(&app->sessions);
}

void main_menu_run(Lobby *lobby)
{
    static const MenuItem others[OTHER_ITEMS] = {
        [RESUME] = {.key = 'r', .text = "Resume your game"},
        [DAILY] = {.key = 't', .text = "Today's game"},
        [RACES] = {.key = 'g', .text = "Race others through a mine"},
        [MATCHES] = {.key = 'f', .text = "Fight others in a match"},
        [WATCH] = {.key = 'o', .text = "Who is playing: look on"},
        [SCORES] = {.key = 'v', .text = "Scores, standings, replays"},
        [SETTINGS] = {.key = 'p', .text = "Settings"},
        [LEAVE] = {.key = 'q', .text = "Leave"}};
    App *app = lobby->app;
    choose_name(lobby);
    if (app->quitting)
        return;
    load_visitor(lobby);

    MenuItem items[MAX_GAMES + OTHER_ITEMS] = {0};
    int game_count = 0;
    for (; games[game_count]; game_count++) {
        items[game_count].key = (char)('1' + game_count);
        copy_string(items[game_count].text, sizeof items->text, games[game_count]->info->title);
    }
    memcpy(items + game_count, others, sizeof others);
    Menu menu = lobby_menu(lobby, "THE ARCADE", items, game_count + OTHER_ITEMS);
    menu.chosen = saves_exist(app, NULL) ? game_count + RESUME : 0;
    while (!app->quitting) {
        slot_announce(lobby->slot, NULL, NULL, NULL);
        int choice = motd_menu_run(lobby, &menu);
        if (choice >= game_count)
            take_choice(lobby, choice - game_count);
        else if (choice != MENU_CANCELLED)
            title_run(app, games[choice], NULL);
    }
}
