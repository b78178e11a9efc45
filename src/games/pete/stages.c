/* Presents each of Pete's mines as a stage, for results, records, ghosts and the campaign. */
#include "games/pete/draw/deaths.h"
#include "games/pete/draw/forecast.h"
#include "games/pete/draw/picture.h"
#include "games/pete/draw/picture_memory.h"

static StageReport report(const void *state)
{
    const Pete *game = state;
    const Mine *mine = &game->mine;
    bool cleared = game->phase == PHASE_LEVEL_END;
    DeathWords death = death_words(game);
    return (StageReport){.level = game->level,
                         .frames = mine->clock,
                         .score = game->score + (cleared ? STICK_POINTS * mine->sticks_held : 0),
                         .found = game->goodie_count - mine->goodies_left,
                         .total = game->goodie_count,
                         .spare_lives = game->men,
                         .cleared = cleared,
                         .death = death.cause,
                         .advice = death.advice};
}

/* Building a mine takes one number from the game's generator, so the generator's state before that
 * is a seed that gives the same mine. */
static void isolate(const void *state, Settings *settings)
{
    const Pete *game = state;
    settings_put(settings, SETTING_SEED, game->rng.state - RNG_STRIDE);
    settings_put(settings, PETE_LEVEL, game->level);
}

static bool is_lost(const void *state)
{
    return is_mine_lost(state);
}

/* Pete lays a stick and stands on it. If he has none, he waits for the water. */
static Held forfeit(const void *state)
{
    const Pete *game = state;
    return game->mine.pete.moving || game->fire_held ? 0 : HELD_FIRE;
}

static void draw_map(const void *state, Canvas *canvas, Rect area)
{
    View view = {0};
    pete_follow(state, &view);
    draw_small_map(canvas, area, false, state, &view);
}

const StageHooks pete_stages = {.noun = "mine",
                                .report = report,
                                .isolate = isolate,
                                .is_lost = is_lost,
                                .forfeit = forfeit,
                                .draw_map = draw_map,
                                .map_height = SMALL_MAP_HEIGHT,
                                .campaign = &pete_campaign,
                                .editor_info = &pete_editor_info};
