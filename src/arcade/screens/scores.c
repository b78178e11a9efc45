/* Menus that lead from the boards to one game, and then to one stage of it. */
#include "arcade/screens/scores.h"

#include "arcade/db/boards.h"
#include "arcade/ssh_commands.h"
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

static int choose_stage(Lobby *lobby, const Excerpt *replay)
{
    MenuItem *items = allocate(replay->count * sizeof *items);
    for (size_t i = 0; i < replay->count; i++) {
        const StageReport *report = &replay->attempts[i].report;
        snprintf(items[i].text, sizeof items->text, "level %-2d %7s %s", report->level,
                 duration_of((Nanos)report->frames * replay->settings.game->frame_time, true).text,
                 report->cleared ? "cleared" : "lost");
    }
    Menu menu = lobby_menu(lobby, "RACE IN WHICH?", items, (int)replay->count);
    int choice = replay->count == 1 ? 0 : menu_run(lobby->app, &menu);
    free(items);
    return choice;
}

static void race_ghost(Lobby *lobby, const char *path, const char *name)
{
    App *app = lobby->app;
    GhostChoice rivals = {0};
    Problem problem;
    int fd = open(path, O_RDONLY);
    bool read =
        fd < 0 ? problem_set(&problem, "That replay is no longer there.")
               : ghost_choice_from_file(&rivals, fd, "the replay", &app->on_progress, &problem);
    int stage = read ? choose_stage(lobby, &rivals.replay) : MENU_CANCELLED;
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

static void open_game(Lobby *lobby, const GameIndex *game_index, const GameEntry *entry)
{
    enum { WATCH, RACE, ITEMS };
    static const MenuItem items[ITEMS] = {[WATCH] = {.key = 'v', .text = "Watch it"},
                                          [RACE] = {.key = 'r', .text = "Race its ghost"}};
    if (entry->is_hidden) {
        message_run(lobby->app, "NOT YET",
                    "This replay is hidden until your own try is over, or the day is.");
        return;
    }
    Path path = game_entry_path(game_index, entry);
    Menu menu = lobby_menu(lobby, entry->player, items, ITEMS);
    int choice = entry->game->stages ? menu_run(lobby->app, &menu) : WATCH;
    if (choice == WATCH)
        watch_file(lobby->app, path.text);
    else if (choice == RACE)
        race_ghost(lobby, path.text, entry->player);
}

static void show_board(Lobby *lobby, const GameIndex *game_index, const Board *board)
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
    Menu menu = lobby_menu(lobby, title.text, items, (int)board->count);
    menu.note = note.data;
    for (size_t at = 0; at < board->count; at++) {
        const BoardRow *row = &board->rows[at];
        Text line = {0};
        text_printf(&line, "%2d %-*s", row->rank, utf8_padded(row->name, NAME_SIZE - 1), row->name);
        for (int i = 0; columns[i]; i++)
            text_printf(&line, " %*" PRIu64, i == 0 ? FIRST_WIDTH : WIDTH - i / 2, row->values[i]);
        copy_string(items[at].text, sizeof items->text, line.data);
        text_free(&line);
        menu.chosen = strcmp(row->name, lobby->visitor->account.name) == 0 ? (int)at : menu.chosen;
    }
    if (board->count == 0)
        message_run(lobby->app, title.text, "Nobody is on this board yet.");
    while (board->count > 0 && menu_run(lobby->app, &menu) != MENU_CANCELLED)
        if (board->rows[menu.chosen].replay)
            open_game(lobby, game_index, board->rows[menu.chosen].replay);
    text_free(&note);
    free(items);
}

static void show_latest(Lobby *lobby, const GameIndex *game_index, const Game *only)
{
    MenuItem *items = NULL;
    const GameEntry **listed = allocate(game_index->count * sizeof(GameEntry *));
    int count = 0, others = 0;
    for (const GameEntry *game = game_index->all; game < game_index->all + game_index->count;
         game++) {
        if ((only && game->game != only) ||
            !is_worth_listing(game, lobby->visitor->account.id, &others))
            continue;
        items = grow_array(items, (size_t)count, sizeof *items);
        items[count] = (MenuItem){0};
        snprintf(items[count].text, sizeof items->text,
                 game->kind == ENTRY_MATCH ? "%-9s%.21s" : "%-9s%-12.12s %7" PRIu64,
                 game->game->name, game->player, game->score);
        listed[count++] = game;
    }
    Menu menu = lobby_menu(lobby, "LATEST GAMES", items, count);
    if (count == 0)
        message_run(lobby->app, "LATEST GAMES", "No game has been finished yet.");
    while (count > 0 && menu_run(lobby->app, &menu) != MENU_CANCELLED)
        open_game(lobby, game_index, listed[menu.chosen]);
    free(listed);
    free(items);
}

/* Returns where the cursor is, or MENU_CANCELLED. The boards are read again after each choice. */
static int choose_board(Lobby *lobby, const Game *only, int chosen)
{
    GameIndex game_index;
    Boards boards;
    game_index_open(&game_index, lobby->arcade, lobby->visitor->account.id);
    boards_open(&boards, &game_index);
    if (*boards.trouble.text)
        app_warn(lobby->app, &boards.trouble);
    MenuItem *items = allocate((boards.count + 1) * sizeof *items);
    const Board **listed = allocate((boards.count + 1) * sizeof(Board *));
    items[0] = (MenuItem){.key = 'g', .text = "The latest games"};
    Menu menu = lobby_menu(lobby, "SCORES", items, 1);
    for (const Board *board = boards.all; board < boards.all + boards.count; board++)
        if (!only || !board->game || board->game == only) {
            listed[menu.count] = board;
            copy_string(items[menu.count++].text, sizeof items->text, board_title(board).text);
        }
    menu.chosen = chosen < menu.count ? chosen : 0;
    int choice = menu_run(lobby->app, &menu);
    if (choice == 0)
        show_latest(lobby, &game_index, only);
    else if (choice != MENU_CANCELLED)
        show_board(lobby, &game_index, listed[choice]);
    free(listed);
    free(items);
    boards_close(&boards);
    game_index_close(&game_index);
    return choice;
}

void scores_run(Lobby *lobby, const Game *only)
{
    for (int chosen = 1; chosen != MENU_CANCELLED;)
        chosen = choose_board(lobby, only, chosen);
}
