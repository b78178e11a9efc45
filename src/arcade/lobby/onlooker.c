/* A game that is under way can be watched and never taken over. */
#include "arcade/lobby/onlooker.h"

#include "arcade/lobby/matches.h"
#include "arcade/lobby/races.h"
#include "arcade/veil.h"
#include "base/memory.h"
#include "ui/screens/watch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int players_first(const void *a, const void *b)
{
    const Presence *p = a, *q = b;
    int order = (*p->recording == '-') - (*q->recording == '-');
    return order ? order : strcmp(p->name, q->name);
}

static void look_on(Hall *hall, const Presence *other)
{
    const Game *game = game_find(other->doing, &(Problem){0});
    Veil veil;
    veil_open(&veil, hall->arcade, hall->visitor->account.id);
    bool is_hidden = veil_hides(&veil, game, other->account, other->daily, other->practice);
    veil_close(&veil);
    if (is_hidden)
        message_run(hall->app, "NOT YET",
                    "That could show you today's game. Have your own ranked try first.");
    else
        watch_hands_off(hall->app,
                        path_of("%s/%s", hall->arcade->folder.text, other->recording).text);
}

void onlooker_run(Hall *hall)
{
    size_t found;
    Presence *others = arcade_presences(hall->arcade, &found);
    MenuItem *items = allocate(found * sizeof *items);
    int count = 0;
    qsort(others, found, sizeof *others, players_first);
    for (const Presence *other = others; other < others + found; other++) {
        if (other->number == hall->booth->number || *other->name == '-' ||
            strcmp(other->doing, DOING_A_COMMAND) == 0)
            continue;
        snprintf(items[count].text, sizeof items->text, "%-13s%s%s", other->name,
                 *other->doing == '-' ? "(not playing)" : other->doing,
                 *other->daily == '-' ? "" : ", daily");
        others[count++] = *other;
    }
    Menu menu = hall_menu(hall, "WATCH", items, count);
    if (count == 0) {
        message_run(hall->app, "WATCH", "Nobody else is here just now.");
    } else if (menu_run(hall->app, &menu) != MENU_CANCELLED) {
        const Presence *chosen = &others[menu.chosen];
        if (*chosen->recording != '-')
            look_on(hall, chosen);
        else if (strcmp(chosen->doing, DOING_A_RACE) == 0)
            races_run(hall);
        else if (*chosen->doing != '-')
            matches_run(hall);
    }
    free(items);
    free(others);
}
