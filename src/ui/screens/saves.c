/* The list of unfinished games. */
#include "ui/screens/saves.h"

#include "base/memory.h"
#include "ui/widgets/menu.h"

#include <stdio.h>
#include <stdlib.h>

/* Leaves in the catalogue only what can be resumed. */
static Catalogue unfinished_games(const App *app, const Game *only)
{
    Catalogue catalogue = catalogue_read(app->locker.games.text);
    size_t kept = 0;
    for (size_t i = 0; i < catalogue.count; i++)
        if (catalogue.games[i].standing == GAME_UNFINISHED &&
            (!only || catalogue.games[i].game == only))
            catalogue.games[kept++] = catalogue.games[i];
    catalogue.count = kept;
    return catalogue;
}

bool saves_exist(const App *app, const Game *only)
{
    Catalogue catalogue = unfinished_games(app, only);
    bool exist = catalogue.count > 0;
    catalogue_free(&catalogue);
    return exist;
}

static void describe(const Listed *saved, MenuItem *item)
{
    Duration played = duration_of((Nanos)saved->frames * saved->game->frame_time, false);
    if (saved->game->turn_based)
        snprintf(played.text, sizeof played.text, "%d turns", (int)saved->frames);
    snprintf(item->text, sizeof item->text, "%-9s%9s %-10s %s", saved->game->name, played.text,
             saved->meta.date,
             saved->meta.practice ? "practice"
             : *saved->meta.daily ? "daily"
                                  : "");
}

static int choose(App *app, const Catalogue *catalogue)
{
    if (catalogue->count == 1)
        return 0;
    MenuItem *items = allocate(catalogue->count * sizeof *items);
    for (size_t i = 0; i < catalogue->count; i++)
        describe(&catalogue->games[i], &items[i]);
    int choice = menu_run(app, &(Menu){.title = "RESUME",
                                       .note = "The last played is first",
                                       .items = items,
                                       .count = (int)catalogue->count});
    free(items);
    return choice;
}

Session *saves_resume(App *app, const Game *only, Problem *problem)
{
    Catalogue catalogue = unfinished_games(app, only);
    Session *session = NULL;
    *problem = (Problem){""};
    if (catalogue.count == 0 && *catalogue.unreadable.text)
        *problem = catalogue.unreadable;
    else if (catalogue.count == 0)
        problem_set(problem, "there is no unfinished game%s%s to resume", only ? " of " : "",
                    only ? only->name : "");
    else if (*catalogue.unreadable.text)
        app_warn(app, &catalogue.unreadable);
    int choice = catalogue.count > 0 ? choose(app, &catalogue) : MENU_CANCELLED;
    if (choice != MENU_CANCELLED)
        session = session_resume(&app->locker, &catalogue.games[choice], problem);
    if (app->quitting)
        *problem = (Problem){""};
    catalogue_free(&catalogue);
    return session;
}
