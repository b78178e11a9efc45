/* A visitor's name, and the arcade's main menu. */
#include "arcade/lobby.h"

#include "arcade/matches.h"
#include "base/memory.h"
#include "base/numbers.h"
#include "play/plan.h"
#include "play/settings_file.h"
#include "ui/kit/panel.h"
#include "ui/play.h"
#include "ui/saves.h"
#include "ui/settings_screen.h"
#include "ui/title.h"
#include "ui/watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RESUME, DAILY, WATCH, MATCHES, SCORES, SETTINGS, LEAVE, OTHER_ITEMS };

static void choose_name(Hall *hall)
{
    App *app = hall->app;
    char name[NAME_SIZE] = "";
    Problem problem = {""};
    while (!*hall->visitor->name && !app->quitting) {
        canvas_clear(app->canvas);
        hall_draw(hall);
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

        Input input = app_wait(app, NEVER, -1);
        int code = pressed(input), letter = key_of_character(typed(input));
        size_t length = strlen(name);
        if (code == K_ESCAPE)
            visitor_as_guest(hall->arcade, hall->booth, hall->visitor);
        else if (code == K_ENTER && visitor_claim_name(hall->arcade, hall->visitor, name, &problem))
            arcade_log(hall->arcade, "named %s %s", hall->visitor->id, hall->visitor->name);
        else if (code == K_BACKSPACE && length > 0)
            name[length - 1] = '\0';
        else if (letter < K_BACKSPACE && length + 1 < sizeof name &&
                 is_plain_name((const char[]){(char)letter, '\0'}))
            name[length] = (char)letter;
    }
}

static bool may_record(void *context, Problem *problem)
{
    return arcade_has_disk(((const Hall *)context)->arcade, problem);
}

static void announce(void *context, const Game *game, const char *path)
{
    const Hall *hall = context;
    booth_announce(hall->arcade, hall->booth, hall->visitor->name, game ? game->name : NULL, path);
}

static const Game *choose_game(Hall *hall, const char *title)
{
    MenuItem items[MAX_GAMES] = {0};
    const Game *listed[MAX_GAMES];
    int count = 0;
    for (int i = 0; games[i]; i++)
        if (games[i]->ranking == RANKED_BY_SCORE) {
            listed[count] = games[i];
            items[count].key = (char)('1' + i);
            copy_string(items[count++].text, sizeof items->text, games[i]->cover->title);
        }
    Menu menu = hall_menu(hall, title, items, count);
    int choice = menu_run(hall->app, &menu);
    return choice >= 0 && choice < count ? listed[choice] : NULL;
}

static void play(App *app, Session *session, Start start, const Problem *problem)
{
    if (!session) {
        if (*problem->text)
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
    play(app,
         plan_game(&app->preferences, game, true, &plan, &problem)
             ? session_start(&app->locker, &plan, -1)
             : NULL,
         START_READY, &problem);
}

static int players_first(const void *a, const void *b)
{
    const Presence *p = a, *q = b;
    int order = (p->recording[0] == '-') - (q->recording[0] == '-');
    return order ? order : strcmp(p->name, q->name);
}

static void watch_somebody(Hall *hall)
{
    size_t count;
    Presence *others = arcade_presences(hall->arcade, hall->booth, &count);
    MenuItem *items = allocate(count * sizeof *items);
    qsort(others, count, sizeof *others, players_first);
    for (size_t i = 0; i < count; i++)
        snprintf(items[i].text, sizeof items->text, "%-13s%s", others[i].name,
                 others[i].game[0] == '-' ? "(not playing)" : others[i].game);
    Menu menu = hall_menu(hall, "WATCH", items, (int)count);
    if (count == 0) {
        message_run(hall->app, "WATCH", "Nobody else is here just now.");
    } else if (menu_run(hall->app, &menu) != MENU_CANCELLED) {
        const Presence *chosen = &others[menu.chosen];
        if (chosen->recording[0] != '-')
            watch_file(hall->app,
                       path_of("%s/%s", hall->arcade->folder.text, chosen->recording).text);
        else if (chosen->game[0] != '-')
            matches_run(hall);
    }
    free(items);
    free(others);
}

static void take_choice(Hall *hall, int choice)
{
    App *app = hall->app;
    Problem problem;
    const Game *game = choice == DAILY    ? choose_game(hall, "TODAY'S GAME")
                       : choice == SCORES ? choose_game(hall, "HIGH SCORES")
                                          : NULL;
    if (choice == RESUME)
        play(app, saves_resume(app, NULL, &problem), START_PAUSED, &problem);
    else if (choice == DAILY && game)
        play_daily(app, game);
    else if (choice == SCORES && game)
        watch_high_scores(app, game, true);
    else if (choice == WATCH)
        watch_somebody(hall);
    else if (choice == MATCHES)
        matches_run(hall);
    else if (choice == SETTINGS)
        settings_screen_run(app, games[0]);
    app->quitting |= choice == LEAVE;
}

/* A visitor's games, records and settings go with their key. Their settings are read last. */
static void move_in(Hall *hall)
{
    App *app = hall->app;
    Locker *locker = &app->locker;
    Problem problem;
    locker_move(locker, hall->visitor->folder.text);
    locker->hosting = (Hosting){.context = hall, .may_record = may_record, .playing = announce};
    copy_string(locker->hosting.name, NAME_SIZE, hall->visitor->name);
    app->settings_file = path_of("%s/settings", hall->visitor->folder.text);
    if (!settings_file_read(app->settings_file.text, &app->preferences, &problem))
        app_warn(app, &problem);
    terminal_restyle();
    sessions_collect_debts(locker);
}

void lobby_run(Hall *hall)
{
    static const MenuItem others[OTHER_ITEMS] = {
        [RESUME] = {.key = 'r', .text = "Resume your game"},
        [DAILY] = {.key = 't', .text = "Today's game"},
        [WATCH] = {.key = 'o', .text = "Who is playing: look on"},
        [MATCHES] = {.key = 'f', .text = "Fight others in a match"},
        [SCORES] = {.key = 'v', .text = "High scores and replays"},
        [SETTINGS] = {.key = 'p', .text = "Settings"},
        [LEAVE] = {.key = 'q', .text = "Leave"}};
    App *app = hall->app;
    choose_name(hall);
    if (app->quitting)
        return;
    move_in(hall);

    MenuItem items[MAX_GAMES + OTHER_ITEMS] = {0};
    int game_count = 0;
    for (; games[game_count]; game_count++) {
        items[game_count].key = (char)('1' + game_count);
        copy_string(items[game_count].text, sizeof items->text, games[game_count]->cover->title);
    }
    memcpy(items + game_count, others, sizeof others);
    Menu menu = hall_menu(hall, "THE ARCADE", items, game_count + OTHER_ITEMS);
    menu.chosen = saves_exist(app, NULL) ? game_count + RESUME : 0;
    while (!app->quitting) {
        announce(hall, NULL, NULL);
        int choice = menu_run(app, &menu);
        if (choice >= game_count)
            take_choice(hall, choice - game_count);
        else if (choice != MENU_CANCELLED)
            title_run(app, games[choice], NULL);
    }
}
