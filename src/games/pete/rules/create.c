/* Creates and copies the state of a game of Pete. */
#include "base/memory.h"
#include "games/pete/rules/drawn_mine.h"
#include "games/pete/rules/rules.h"

#include <string.h>

enum { FIRST_MEN = 2 };

static size_t state_size(int goodie_room, bool drawn)
{
    return sizeof(Pete) + (size_t)goodie_room * sizeof(Goodie) + (drawn ? sizeof(Layout) : 0);
}

size_t pete_size(const Pete *game)
{
    return state_size(game->goodie_room, game->drawn);
}

Pete *pete_copy(const Pete *game)
{
    return memcpy(allocate(pete_size(game)), game, pete_size(game));
}

static Pete *allocate_game(int goodie_room, bool drawn)
{
    Pete *game = allocate(state_size(goodie_room, drawn));
    game->goodie_room = (uint16_t)goodie_room;
    game->drawn = drawn;
    game->first_face = NO_FACE;
    return game;
}

static Pete *create_with_drawn_mine(const Settings *settings)
{
    DrawnMine mine;
    uint64_t line;
    Problem unused;
    /* This cannot fail, because the drawing was checked when the settings were read. */
    read_drawn_mine(settings, &mine, &line, &unused);
    Pete *game = allocate_game(mine.goodie_count, true);
    game->goodie_count = game->goodie_room;
    game->first_face = (int16_t)mine.face;
    memcpy(game->goodies, mine.goodies, game->goodie_count * sizeof(Goodie));
    memcpy(&game->goodies[game->goodie_room], mine.ground, sizeof(Layout));
    return game;
}

static Pete *create_with_plain_mine(const Settings *settings)
{
    Pete *game =
        allocate_game(settings->place_count ? settings->place_count : MAX_SCATTERED, false);
    for (int i = 0; i < settings->place_count; i++)
        game->goodies[game->goodie_count++] = goodie_placed(settings->places[i]);
    return game;
}

Pete *pete_create(const Settings *settings)
{
    Pete *game = settings->text_map.row_count ? create_with_drawn_mine(settings)
                                              : create_with_plain_mine(settings);
    game->rng.state = settings->values[SETTING_SEED];
    game->men = FIRST_MEN;
    game->level = (uint8_t)settings->values[PETE_LEVEL];
    game->rules = (uint8_t)settings->values[PETE_RULES];
    game->creature_slots =
        (int8_t)(settings->given[PETE_CREATURES] ? (int)settings->values[PETE_CREATURES] : -1);
    game->goodies_placed = game->goodie_count > 0;
    for (int i = 0; i < LEVEL_OVERRIDES; i++) {
        game->overridden |= (uint8_t)(settings->given[PETE_STICKS + i] << i);
        game->overrides[i] = (uint8_t)settings->values[PETE_STICKS + i];
    }
    build_mine(game);
    return game;
}
