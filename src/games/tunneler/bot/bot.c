/* Runs a bot for one frame: it looks, and then fights or follows its route. */
#include "games/tunneler/bot/bot.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

enum { PLAN_EVERY = 16, TRAIL_FRAMES = 150, STUCK_AFTER = 9, JIGGLE_FRAMES = 8 };

/* These were tuned in matches, so that each level beats the one below about 3 times in 4. */
/* clang-format off */
static const BotSkill skills[] = {
    /* reaction, dawdle, aim, leads, lies in wait, retreats at */
    [SKILL_EASY] =   {9, 36, 3, false, false, FULL / 2},
                     {7, 31, 3, false, true,  FULL / 2},
                     {5, 26, 3, false, true,  FULL / 2},
    [SKILL_NORMAL] = {4, 21, 3, false, true,  FULL / 2},
                     {3, 16, 3, false, true,  FULL / 2},
                     {2, 10, 3, false, true,  FULL / 2},
    [SKILL_HARD] =   {1,  6, 3, true,  true,  FULL / 2},
};
/* clang-format on */

static void *create(const void *state, int seat, Skill skill)
{
    const Tunneler *game = state;
    Driver *driver = allocate(sizeof *driver);
    *driver = (Driver){.seat = seat,
                       .skill = &skills[skill],
                       .patrol = NOBODY,
                       .rng = {noise_at(game->tanks[seat].base.x, game->tanks[seat].base.y)}};
    for (int other = 0; other < game->tank_count; other++)
        driver->knows_base[other] = are_allies(game, seat, other);
    chart_init(&driver->chart, game);
    return driver;
}

static void *copy(const void *bot)
{
    Driver *driver = copy_of_memory(bot, sizeof *driver);
    driver->chart = chart_copy(&driver->chart);
    return driver;
}

static void destroy(void *bot)
{
    chart_free(&((Driver *)bot)->chart);
    free(bot);
}

static int steps_between(Point a, Point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

/* The bot knows a base, and whose it is, once it sees a corner of the coloured wall. */
static void look_for_bases(Driver *driver, const Tunneler *game, const Tank *tank)
{
    for (int seat = 0; seat < game->tank_count; seat++) {
        Point base = game->tanks[seat].base;
        for (int corner = 1; corner < HEADINGS; corner += 2)
            driver->knows_base[seat] |= can_see(tank, base.x + BASE_REACH * heading_across[corner],
                                                base.y + BASE_REACH * heading_down[corner]);
    }
}

static const Tank *look_for_enemy(Driver *driver, const Tunneler *game, const Tank *tank)
{
    const Tank *nearest = NULL;
    for (const Tank *other = game->tanks; other < game->tanks + game->tank_count; other++)
        if (can_see_tank(tank, other) &&
            !are_allies(game, driver->seat, (int)(other - game->tanks)) &&
            (!nearest || steps_between(tank->at, other->at) < steps_between(tank->at, nearest->at)))
            nearest = other;
    driver->trail_frames -= driver->trail_frames > 0;
    if (!nearest) {
        driver->enemy_for = tank->static_frames ? driver->enemy_for : 0;
        return NULL;
    }
    bool same = driver->enemy_for > 0 && steps_between(driver->trail, nearest->at) <= 1;
    driver->enemy_motion = same ? (Point){(int16_t)(nearest->at.x - driver->trail.x),
                                          (int16_t)(nearest->at.y - driver->trail.y)}
                                : (Point){0, 0};
    if (driver->enemy_for++ == 0)
        driver->plan_in = 0;
    driver->trail = nearest->at;
    driver->trail_frames = TRAIL_FRAMES;
    return nearest;
}

static Held follow_route(Driver *driver, const Tunneler *game, const Tank *tank)
{
    if (--driver->plan_in < 0) {
        driver_plan(driver, game);
        driver->plan_in = PLAN_EVERY;
        /* The route starts at the nearest node, which may already be behind. */
        driver->route_next =
            driver->route_length > 1 && steps_between(tank->at, driver->route[1]) <= LATTICE;
    }
    while (driver->route_next < driver->route_length &&
           steps_between(tank->at, driver->route[driver->route_next]) == 0)
        driver->route_next++;
    if (driver->route_next == driver->route_length)
        return 0;
    Point next = driver->route[driver->route_next];
    return held_towards(next.x - tank->at.x, next.y - tank->at.y);
}

/* If the tank is stuck against rock or another tank, drives a random way for a moment. */
static Held get_unstuck(Driver *driver, const Tank *tank, Held held)
{
    bool stuck = (held & HELD_WAYS) && steps_between(tank->at, driver->was_at) <= 1;
    driver->stuck_for = stuck ? driver->stuck_for + 1 : 0;
    if (!stuck)
        driver->was_at = tank->at;
    if (driver->stuck_for > 2 * STUCK_AFTER) {
        int heading = rng_below(&driver->rng, HEADINGS);
        driver->stuck_for = driver->plan_in = 0;
        driver->jiggling = JIGGLE_FRAMES;
        return held_towards(heading_across[heading], heading_down[heading]);
    }
    return held;
}

static Held act(void *bot, const void *state)
{
    Driver *driver = bot;
    const Tunneler *game = state;
    const Tank *tank = &game->tanks[driver->seat];
    if (!tank->alive || game->truce > 0) {
        driver->plan_in = driver->trail_frames = driver->jiggling = 0;
        return driver->held = 0;
    }
    if (steps_between(tank->at, driver->was_at) > 0 || driver->plan_in <= 0)
        chart_look(&driver->chart, game, tank);
    look_for_bases(driver, game, tank);
    const Tank *enemy = look_for_enemy(driver, game, tank);

    Held held;
    if (enemy && driver->enemy_for > driver->skill->reaction &&
        driver_fight(driver, game, enemy, &held)) {
        driver->plan_in = min_int(driver->plan_in, 2);
        driver->jiggling = driver->jiggling > 0 && !(held & HELD_FIRE) ? driver->jiggling - 1 : 0;
    } else if (driver->jiggling > 0) {
        driver->jiggling--;
        held = driver->held;
    } else {
        held = follow_route(driver, game, tank);
    }
    if (driver->jiggling == 0)
        driver->held = get_unstuck(driver, tank, held);
    return driver->held;
}

const Bot tunneler_bot = {.create = create, .act = act, .copy = copy, .destroy = destroy};
