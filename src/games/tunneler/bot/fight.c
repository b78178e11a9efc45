/* Fights an enemy in sight: the bot fires along one of eight lines, or moves to get on one. */
#include "base/numbers.h"
#include "games/tunneler/bot/bot.h"

#include <stdlib.h>

enum {
    LAST_ENERGY = 700, /* kept for getting away */
    DIRT_A_SHOT = 2,   /* pixels, roughly */
    LONGEST_SIDESTEP = 14,
};

typedef struct {
    int heading;
    int off_line; /* signed: to the right of the heading is positive */
} Line;

/* Returns whether shots would travel `range` pixels, given the energy left to blast through dirt.
 */
static bool is_clear(const Tunneler *game, const Tank *tank, Point from, int heading, int range)
{
    int dirt = 0;
    for (int step = 0; step < range; step++) {
        int x = from.x + step * heading_across[heading], y = from.y + step * heading_down[heading];
        Terrain terrain = can_see(tank, x, y) ? terrain_at(game, x, y) : TERRAIN_ROCK;
        if (terrain == TERRAIN_ROCK)
            return false;
        dirt += terrain == TERRAIN_DIRT;
    }
    return tank->energy > LAST_ENERGY + 4 * SHOT_COST * dirt / DIRT_A_SHOT;
}

/* Returns the clear line of fire that passes nearest to the target. */
static Line best_line(const Driver *driver, const Tunneler *game, const Tank *tank, Point target)
{
    int across = target.x - tank->at.x, down = target.y - tank->at.y;
    Line best = {-1, LONGEST_SIDESTEP + 1};
    for (int heading = 0; heading < HEADINGS; heading++) {
        int x = heading_across[heading], y = heading_down[heading], size = abs(x) + abs(y);
        int range = (across * x + down * y) / size;
        int off_line = down * x - across * y;
        off_line = heading % 2 ? off_line * 3 / 4 : off_line;
        bool on_line = abs(off_line) <= driver->skill->aim;
        Point from =
            on_line ? tank->at
                    : (Point){(int16_t)(target.x - range * x), (int16_t)(target.y - range * y)};
        if (range > 0 && abs(off_line) < abs(best.off_line) &&
            is_clear(game, tank, from, heading, range - TANK_REACH))
            best = (Line){heading, off_line};
    }
    return best;
}

bool driver_fight(Driver *driver, const Tunneler *game, const Tank *enemy, Held *held)
{
    const Tank *tank = &game->tanks[driver->seat];
    Point target = enemy->at;
    if (driver->skill->leads) {
        int frames =
            max_int(abs(target.x - tank->at.x), abs(target.y - tank->at.y)) / SHOT_SPEED / 2;
        target = (Point){(int16_t)(target.x + driver->enemy_motion.x * frames),
                         (int16_t)(target.y + driver->enemy_motion.y * frames)};
    }
    Line line = best_line(driver, game, tank, target);
    if (line.heading < 0)
        return false;
    int heading = line.heading;
    bool on_line = abs(line.off_line) <= driver->skill->aim - (heading != tank->heading);
    if (!on_line) {
        heading = wrap_int(heading + (line.off_line > 0 ? 2 : -2), HEADINGS);
        bool hemmed_in = !is_clear(game, tank, tank->at, heading, TANK_REACH + abs(line.off_line));
        if (hemmed_in || (driver->refuelling &&
                          base_around(game, tank->at.x, tank->at.y, BASE_WORKS_WITHIN) == NOBODY))
            return false;
    }
    Held towards = held_towards(heading_across[heading], heading_down[heading]);
    if (rng_below(&driver->rng, 64) < driver->skill->hesitation)
        *held = driver->held & HELD_WAYS;
    else if (on_line)
        *held = (heading == tank->heading ? 0 : towards) | HELD_FIRE;
    else
        *held = towards;
    return true;
}
