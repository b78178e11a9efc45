#include "ui/lobby.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "ui/panel.h"
#include "ui/play.h"
#include "ui/title.h"
#include "ui/viewer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RESUME, DAILY, WATCH, MATCHES, SCORES, LEAVE, OTHER_ITEMS };

static void draw_backdrop(void *context)
{
    static const Colour shades[] = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE};
    const Lobby *lobby = context;
    Canvas *canvas = lobby->app->canvas;
    Rect area = canvas_centred(canvas, canvas->width, LEAST_HEIGHT);
    char line[64];
    draw_logo(canvas, area, area.y - 1 + (area.y == 0), "PROSPECTOR", shades);
    if (!*lobby->visitor->name)
        return;
    snprintf(line, sizeof line, "You are %s", lobby->visitor->name);
    canvas_text_centred(canvas, area, area.y + LEAST_HEIGHT - 3, STYLE_TEXT, line);
    if (!*lobby->visitor->key)
        canvas_text_centred(canvas, area, area.y + LEAST_HEIGHT - 2, STYLE_DIM,
                            "An SSH key would keep a name and games");
}

Menu lobby_menu(Lobby *lobby, const char *title, const MenuItem *items, int count)
{
    return (Menu){title, items, count, 0, &lobby->app->preferences.keymap, draw_backdrop, lobby};
}

static void choose_name(Lobby *lobby)
{
    App *app = lobby->app;
    char name[NAME_SIZE] = "";
    Problem problem = {""};
    while (!*lobby->visitor->name && !app->quitting) {
        canvas_clear(app->canvas);
        draw_backdrop(lobby);
        Rect inside = draw_panel(app->canvas, LEAST_WIDTH - 4, 9, "WELCOME");
        canvas_text_centred(app->canvas, inside, inside.y + 1, STYLE_TEXT,
                            "Your SSH key is your account.");
        canvas_text_centred(app->canvas, inside, inside.y + 2, STYLE_TEXT,
                            "Choose its name, once and for all:");
        canvas_printf(app->canvas, inside.x + 11, inside.y + 4, STYLE_CHOSEN, " %s%-*s", name,
                      NAME_SIZE - (int)strlen(name), "_");
        draw_wrapped(app->canvas, (Rect){inside.x, inside.y + 6, inside.width, 2},
                     (Style){INK_RED, INK_BLACK}, problem.text);
        draw_keys_centred(app->canvas, inside, inside.y + 8, "[Enter] take it   [Esc] be a guest");
        app_show(app);

        int code = pressed(app_wait(app, NEVER, -1));
        size_t length = strlen(name);
        if (code == K_ESCAPE)
            visitor_as_guest(lobby->arcade, lobby->booth, lobby->visitor);
        else if (code == K_ENTER &&
                 visitor_claim_name(lobby->arcade, lobby->visitor, name, &problem))
            arcade_log(lobby->arcade, "named %s %s", lobby->visitor->id, lobby->visitor->name);
        else if (code == K_BACKSPACE && length > 0)
            name[length - 1] = '\0';
        else if (code < K_BACKSPACE && length + 1 < sizeof name &&
                 is_plain_name((const char[]){(char)code, '\0'}))
            name[length] = (char)code;
    }
}

static bool may_record(App *app, Problem *problem)
{
    return arcade_has_disk(((const Lobby *)app->hosting.context)->arcade, problem);
}

static void announce(App *app, const Game *game, const char *path)
{
    const Lobby *lobby = app->hosting.context;
    booth_announce(lobby->arcade, lobby->booth, lobby->visitor->name, game ? game->name : NULL,
                   path);
}

static const Game *choose_game(Lobby *lobby, const char *title)
{
    MenuItem items[MAX_GAMES] = {0};
    const Game *listed[MAX_GAMES];
    int count = 0;
    for (int i = 0; games[i]; i++)
        if (!games[i]->cover->versus) {
            listed[count] = games[i];
            items[count].key = (char)('1' + i);
            copy_string(items[count++].text, sizeof items->text, games[i]->cover->title);
        }
    Menu menu = lobby_menu(lobby, title, items, count);
    int choice = menu_run(lobby->app, &menu);
    return choice >= 0 && choice < count ? listed[choice] : NULL;
}

static void play(App *app, Session *session, Start start, const Problem *problem)
{
    if (!session) {
        message_run(app, "SORRY", problem->text);
        return;
    }
    Result result = play_run(app, session, start);
    title_run(app, result.game, &result);
}

static void play_daily(App *app, const Game *game)
{
    Run plan;
    Problem problem;
    play(app, session_plan(app, game, true, &plan, &problem) ? session_start(app, &plan, -1) : NULL,
         START_READY, &problem);
}

static int players_first(const void *a, const void *b)
{
    const Presence *p = a, *q = b;
    int order = (p->recording[0] == '-') - (q->recording[0] == '-');
    return order ? order : strcmp(p->name, q->name);
}

static void watch_somebody(Lobby *lobby)
{
    size_t count;
    Presence *others = arcade_presences(lobby->arcade, lobby->booth, &count);
    MenuItem *items = allocate(count * sizeof *items);
    qsort(others, count, sizeof *others, players_first);
    for (size_t i = 0; i < count; i++)
        snprintf(items[i].text, sizeof items->text, "%-13s%s", others[i].name,
                 others[i].game[0] == '-' ? "(not playing)" : others[i].game);
    Menu menu = lobby_menu(lobby, "WATCH", items, (int)count);
    if (count == 0) {
        message_run(lobby->app, "WATCH", "Nobody else is here just now.");
    } else if (menu_run(lobby->app, &menu) != MENU_CANCELLED) {
        const Presence *chosen = &others[menu.chosen];
        if (chosen->recording[0] != '-')
            viewer_open(lobby->app,
                        path_of("%s/%s", lobby->arcade->folder.text, chosen->recording).text);
        else if (chosen->game[0] != '-')
            lobby_matches(lobby);
    }
    free(items);
    free(others);
}

static void take_choice(Lobby *lobby, int choice)
{
    App *app = lobby->app;
    Problem problem;
    const Game *game = choice == DAILY    ? choose_game(lobby, "TODAY'S GAME")
                       : choice == SCORES ? choose_game(lobby, "HIGH SCORES")
                                          : NULL;
    if (choice == RESUME)
        play(app, session_resume(app, &problem), START_PAUSED, &problem);
    else if (choice == DAILY && game)
        play_daily(app, game);
    else if (choice == SCORES && game)
        title_watch_scores(app, game);
    else if (choice == WATCH)
        watch_somebody(lobby);
    else if (choice == MATCHES)
        lobby_matches(lobby);
    app->quitting |= choice == LEAVE;
}

void lobby_run(Lobby *lobby)
{
    static const MenuItem others[OTHER_ITEMS] = {
        {'r', "Resume your game"},        {'t', "Today's game"},
        {'o', "Who is playing: look on"}, {'f', "Fight others in a match"},
        {'v', "High scores and replays"}, {'q', "Leave"}};
    App *app = lobby->app;
    choose_name(lobby);
    app->recordings = path_of("%s/games", lobby->visitor->folder.text);
    app->hosting.context = lobby;
    app->hosting.may_record = may_record;
    app->hosting.playing = announce;
    copy_string(app->hosting.name, sizeof app->hosting.name, lobby->visitor->name);

    MenuItem items[MAX_GAMES + OTHER_ITEMS] = {0};
    int game_count = 0;
    for (; games[game_count]; game_count++) {
        items[game_count].key = (char)('1' + game_count);
        copy_string(items[game_count].text, sizeof items->text, games[game_count]->cover->title);
    }
    memcpy(items + game_count, others, sizeof others);
    Menu menu = lobby_menu(lobby, "THE ARCADE", items, game_count + OTHER_ITEMS);
    char id[RECORDING_ID_SIZE];
    menu.chosen = recordings_last(app->recordings.text, true, id) ? game_count + RESUME : 0;
    while (!app->quitting) {
        announce(app, NULL, NULL);
        int choice = menu_run(app, &menu);
        if (choice >= game_count)
            take_choice(lobby, choice - game_count);
        else if (choice != MENU_CANCELLED)
            title_run(app, games[choice], NULL);
    }
}
