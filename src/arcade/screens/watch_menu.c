/* Lists the other visitors. A game under way can be watched, but never taken over. */
#include "arcade/screens/watch_menu.h"

#include "arcade/policy/spoiler_filter.h"
#include "arcade/screens/matches.h"
#include "arcade/screens/race_menu.h"
#include "base/memory.h"
#include "ui/screens/watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int players_first(const void *a, const void *b)
{
    const VisitorStatus *p = a, *q = b;
    int order = (*p->recording == '-') - (*q->recording == '-');
    return order ? order : strcmp(p->name, q->name);
}

static void watch_visitor(Lobby *lobby, const VisitorStatus *other)
{
    const Game *game = game_find(other->doing, &(Problem){0});
    SpoilerFilter filter;
    spoiler_filter_open(&filter, lobby->arcade, lobby->visitor->account.id);
    bool is_hidden =
        spoiler_filter_hides(&filter, game, other->account, other->daily, other->practice);
    spoiler_filter_close(&filter);
    if (is_hidden)
        message_run(lobby->app, "NOT YET",
                    "That could show you today's game. Have your own ranked try first.");
    else
        watch_hands_off(lobby->app,
                        path_of("%s/%s", lobby->arcade->folder.text, other->recording).text);
}

void watch_menu_run(Lobby *lobby)
{
    size_t found;
    VisitorStatus *others = connected_visitors(lobby->arcade, &found);
    MenuItem *items = allocate(found * sizeof *items);
    int count = 0;
    qsort(others, found, sizeof *others, players_first);
    for (const VisitorStatus *other = others; other < others + found; other++) {
        if (other->number == lobby->slot->number || *other->name == '-' ||
            strcmp(other->doing, DOING_A_COMMAND) == 0)
            continue;
        snprintf(items[count].text, sizeof items->text, "%-13s%s%s", other->name,
                 *other->doing == '-' ? "(not playing)" : other->doing,
                 *other->daily == '-' ? "" : ", daily");
        others[count++] = *other;
    }
    Menu menu = lobby_menu(lobby, "WATCH", items, count);
    if (count == 0) {
        message_run(lobby->app, "WATCH", "Nobody else is here just now.");
    } else if (menu_run(lobby->app, &menu) != MENU_CANCELLED) {
        const VisitorStatus *chosen = &others[menu.chosen];
        if (*chosen->recording != '-')
            watch_visitor(lobby, chosen);
        else if (strcmp(chosen->doing, DOING_A_RACE) == 0)
            race_menu_run(lobby);
        else if (*chosen->doing != '-')
            matches_run(lobby);
    }
    free(items);
    free(others);
}
