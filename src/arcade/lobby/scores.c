/* Lists, from the boards down to one stage of one game. */
#include "arcade/lobby/scores.h"

#include "arcade/boards.h"
#include "arcade/counter.h"
#include "base/memory.h"
#include "play/game_setup.h"
#include "ui/screens/play.h"
#include "ui/screens/watch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int choose_stage(Hall *hall, const Excerpt *replay)
{
    MenuItem *items = allocate(replay->count * sizeof *items);
    for (size_t i = 0; i < replay->count; i++) {
        const StageReport *report = &replay->attempts[i].report;
        snprintf(items[i].text, sizeof items->text, "level %-2d %7s %s", report->level,
                 duration_of((Nanos)report->frames * replay->settings.game->frame_time, true).text,
                 report->cleared ? "cleared" : "lost");
    }
    Menu menu = hall_menu(hall, "RACE IN WHICH?", items, (int)replay->count);
    int choice = replay->count == 1 ? 0 : menu_run(hall->app, &menu);
    free(items);
    return choice;
}

static void race_ghost(Hall *hall, const char *path, const char *name)
{
    App *app = hall->app;
    GhostChoice rivals = {0};
    Problem problem;
    int fd = open(path, O_RDONLY);
    bool read =
        fd < 0 ? problem_set(&problem, "That replay is no longer there.")
               : ghost_choice_from_file(&rivals, fd, "the replay", &app->on_progress, &problem);
    int stage = read ? choose_stage(hall, &rivals.replay) : MENU_CANCELLED;
    if (stage != MENU_CANCELLED) {
        Run plan;
        rivals.name = name;
        plan_single_stage(&rivals.replay.attempts[stage].settings, &plan);
        play_against(app, session_start(&app->sessions, &plan, -1), START_READY, &rivals);
    } else if (!read) {
        message_run(app, "SORRY", problem.text);
    }
    ghost_choice_free(&rivals);
}

static void open_game(Hall *hall, const Gallery *gallery, const Exhibit *exhibit)
{
    enum { WATCH, RACE, ITEMS };
    static const MenuItem items[ITEMS] = {[WATCH] = {.key = 'v', .text = "Watch it"},
                                          [RACE] = {.key = 'r', .text = "Race its ghost"}};
    if (exhibit->is_hidden) {
        message_run(hall->app, "NOT YET",
                    "This replay is hidden until your own try is over, or the day is.");
        return;
    }
    Path path = exhibit_path(gallery, exhibit);
    Menu menu = hall_menu(hall, exhibit->player, items, ITEMS);
    int choice = exhibit->game->stages ? menu_run(hall->app, &menu) : WATCH;
    if (choice == WATCH)
        watch_file(hall->app, path.text);
    else if (choice == RACE)
        race_ghost(hall, path.text, exhibit->player);
}

static void show_board(Hall *hall, const Gallery *gallery, const Board *board)
{
    enum { FIRST_WIDTH = 6, WIDTH = 4 };
    const char *const *columns = board_columns(board);
    MenuItem *items = allocate(board->count * sizeof *items);
    Label title = board_title(board);
    Text note = {0};
    if (!board->game)
        text_printf(&note, *board->last ? "%s to %s\n" : "from %s%s\n", board->first, board->last);
    for (int i = 0; columns[i]; i++)
        text_printf(&note, i ? ", %s" : "%s", columns[i]);
    Menu menu = hall_menu(hall, title.text, items, (int)board->count);
    menu.note = note.data;
    for (size_t at = 0; at < board->count; at++) {
        const BoardRow *row = &board->rows[at];
        Text line = {0};
        text_printf(&line, "%2d %-*s", row->rank, utf8_padded(row->name, NAME_SIZE - 1), row->name);
        for (int i = 0; columns[i]; i++)
            text_printf(&line, " %*" PRIu64, i == 0 ? FIRST_WIDTH : WIDTH - i / 2, row->values[i]);
        copy_string(items[at].text, sizeof items->text, line.data);
        text_free(&line);
        menu.chosen = strcmp(row->name, hall->visitor->account.name) == 0 ? (int)at : menu.chosen;
    }
    if (board->count == 0)
        message_run(hall->app, title.text, "Nobody is on this board yet.");
    while (board->count > 0 && menu_run(hall->app, &menu) != MENU_CANCELLED)
        if (board->rows[menu.chosen].replay)
            open_game(hall, gallery, board->rows[menu.chosen].replay);
    text_free(&note);
    free(items);
}

static void show_latest(Hall *hall, const Gallery *gallery, const Game *only)
{
    MenuItem *items = NULL;
    const Exhibit **listed = allocate(gallery->count * sizeof(Exhibit *));
    int count = 0, others = 0;
    for (const Exhibit *game = gallery->all; game < gallery->all + gallery->count; game++) {
        if ((only && game->game != only) ||
            !is_worth_listing(game, hall->visitor->account.id, &others))
            continue;
        items = grow_array(items, (size_t)count, sizeof *items);
        items[count] = (MenuItem){0};
        snprintf(items[count].text, sizeof items->text,
                 game->kind == EXHIBIT_MATCH ? "%-9s%.21s" : "%-9s%-12.12s %7" PRIu64,
                 game->game->name, game->player, game->score);
        listed[count++] = game;
    }
    Menu menu = hall_menu(hall, "LATEST GAMES", items, count);
    if (count == 0)
        message_run(hall->app, "LATEST GAMES", "No game has been finished yet.");
    while (count > 0 && menu_run(hall->app, &menu) != MENU_CANCELLED)
        open_game(hall, gallery, listed[menu.chosen]);
    free(listed);
    free(items);
}

/* Returns where the cursor is, or MENU_CANCELLED. The boards are read again after each choice. */
static int choose_board(Hall *hall, const Game *only, int chosen)
{
    Gallery gallery;
    Boards boards;
    gallery_open(&gallery, hall->arcade, hall->visitor->account.id);
    boards_open(&boards, &gallery);
    if (*boards.trouble.text)
        app_warn(hall->app, &boards.trouble);
    MenuItem *items = allocate((boards.count + 1) * sizeof *items);
    const Board **listed = allocate((boards.count + 1) * sizeof(Board *));
    items[0] = (MenuItem){.key = 'g', .text = "The latest games"};
    Menu menu = hall_menu(hall, "SCORES", items, 1);
    for (const Board *board = boards.all; board < boards.all + boards.count; board++)
        if (!only || !board->game || board->game == only) {
            listed[menu.count] = board;
            copy_string(items[menu.count++].text, sizeof items->text, board_title(board).text);
        }
    menu.chosen = chosen < menu.count ? chosen : 0;
    int choice = menu_run(hall->app, &menu);
    if (choice == 0)
        show_latest(hall, &gallery, only);
    else if (choice != MENU_CANCELLED)
        show_board(hall, &gallery, listed[choice]);
    free(listed);
    free(items);
    boards_close(&boards);
    gallery_close(&gallery);
    return choice;
}

void scores_run(Hall *hall, const Game *only)
{
    for (int chosen = 1; chosen != MENU_CANCELLED;)
        chosen = choose_board(hall, only, chosen);
}
