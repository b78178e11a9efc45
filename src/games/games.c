/* The list of games. */
#include "base/memory.h"
#include "base/numbers.h"
#include "base/words.h"
#include "games/game.h"

#include <string.h>

extern const Game pete_game, dan_game, tunneler_game;

const Game *const games[] = {&pete_game, &dan_game, &tunneler_game, NULL};

_Static_assert(COUNT_OF(games) - 1 <= MAX_GAMES, "raise MAX_GAMES");

const Game *game_find(const char *name, Problem *problem)
{
    const char *names[COUNT_OF(games)] = {0};
    for (int i = 0; games[i]; i++)
        names[i] = games[i]->name;
    int index = word_choose(name, names, "game", problem);
    return index < 0 ? NULL : games[index];
}

const Game *default_match_game(void)
{
    int index = 0;
    while (!games[index]->seats_setting && games[index + 1])
        index++;
    return games[index];
}

int game_seats(const Settings *settings)
{
    int index = settings->game->seats_setting;
    return index ? (int)settings->values[index] : 1;
}

void *game_copy(const Game *game, const void *state)
{
    size_t size = game->size(state);
    return memcpy(allocate(size), state, size);
}

void game_follow(const Game *game, const void *state, View *view)
{
    if (game->follow)
        game->follow(state, view);
    view->camera.placed = true;
}
