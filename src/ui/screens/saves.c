/* The list of unfinished games. */
#include "ui/screens/saves.h"

#include "base/memory.h"
#include "ui/widgets/menu.h"

#include <stdio.h>
#include <stdlib.h>

/* Leaves in the catalogue only what can be resumed. */
static SavedGames unfinished_games(const App *app, const Game *only)
{
    SavedGames saved_games = saved_games_read(app->sessions.store.games.text);
    size_t kept = 0;
    for (size_t i = 0; i < saved_games.count; i++)
        if (saved_games.games[i].state == GAME_UNFINISHED &&
            (!only || saved_games.games[i].game == only))
            saved_games.games[kept++] = saved_games.games[i];
    saved_games.count = kept;
    return saved_games;
}

bool saves_exist(const App *app, const Game *only)
{
    SavedGames saved_games = unfinished_games(app, only);
    bool exist = saved_games.count > 0;
    saved_games_free(&saved_games);
    return exist;
}

static void describe(const SavedGame *saved, MenuItem *item)
{
    Duration played = duration_of((Nanos)saved->frames * saved->game->frame_time, false);
    if (saved->game->turn_based)
        snprintf(played.text, sizeof played.text, "%d turns", (int)saved->frames);
    snprintf(item->text, sizeof item->text, "%-9s%9s %-10s %s", saved->game->name, played.text,
             saved->meta.date,
             saved->meta.kind.practice ? "practice"
             : *saved->meta.kind.daily ? "daily"
                                       : "");
}

static int choose(App *app, const SavedGames *saved_games)
{
    if (saved_games->count == 1)
        return 0;
    MenuItem *items = allocate(saved_games->count * sizeof *items);
    for (size_t i = 0; i < saved_games->count; i++)
        describe(&saved_games->games[i], &items[i]);
    int choice = menu_run(app, &(Menu){.title = "RESUME",
                                       .note = "The last played is first",
                                       .items = items,
                                       .count = (int)saved_games->count});
    free(items);
    return choice;
}

Session *saves_resume(App *app, const Game *only, Problem *problem)
{
    SavedGames saved_games = unfinished_games(app, only);
    Session *session = NULL;
    *problem = (Problem){""};
    if (saved_games.count == 0 && *saved_games.unreadable.text)
        *problem = saved_games.unreadable;
    else if (saved_games.count == 0)
        problem_set(problem, "there is no unfinished game%s%s to resume", only ? " of " : "",
                    only ? only->name : "");
    else if (*saved_games.unreadable.text)
        app_warn(app, &saved_games.unreadable);
    int choice = saved_games.count > 0 ? choose(app, &saved_games) : MENU_CANCELLED;
    if (choice != MENU_CANCELLED)
        session = session_resume(&app->sessions, &saved_games.games[choice], problem);
    if (app->quitting)
        *problem = (Problem){""};
    saved_games_free(&saved_games);
    return session;
}
