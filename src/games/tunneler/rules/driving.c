/* Turns and moves tanks, and digs the dirt in their way. */
#include "games/tunneler/tunneler.h"

#include <stdlib.h>

/* A tank that drives straight at rock edges towards a gap that is this near, such as a door. */
enum { GAP_REACH = 4 };

const int heading_across[HEADINGS] = {0, 1, 1, 1, 0, -1, -1, -1};
const int heading_down[HEADINGS] = {-1, -1, 0, 1, 1, 1, 0, -1};

int heading_of(Held held)
{
    static const int headings[3][3] = {{7, 0, 1}, {6, -1, 2}, {5, 4, 3}};
    return headings[held_down(held) + 1][held_across(held) + 1];
}

/* Each shape is symmetrical front to back, so a tank can always back out of where it got in. */
bool tank_covers(int heading, int across, int down)
{
    across = abs(across);
    down = abs(down);
    if (across > TANK_REACH || down > TANK_REACH)
        return false;
    if (heading % 2)
        return across + down <= TANK_REACH + 1;
    return (heading_across[heading] ? down : across) < TANK_REACH;
}

static Point moved(Point from, int across, int down)
{
    return (Point){(int16_t)(from.x + across), (int16_t)(from.y + down)};
}

/* Returns the hardest terrain that a tank at this place would cover. */
static Terrain terrain_under(const Tunneler *game, Point at, int heading)
{
    Terrain hardest = TERRAIN_TUNNEL;
    for (int down = -TANK_REACH; down <= TANK_REACH; down++)
        for (int across = -TANK_REACH; across <= TANK_REACH; across++) {
            Terrain terrain = terrain_at(game, at.x + across, at.y + down);
            if (terrain > hardest && tank_covers(heading, across, down))
                hardest = terrain;
        }
    return hardest;
}

static bool overlaps(Point at, int heading, const Tank *other)
{
    if (abs(at.x - other->at.x) > 2 * TANK_REACH || abs(at.y - other->at.y) > 2 * TANK_REACH)
        return false;
    for (int down = -TANK_REACH; down <= TANK_REACH; down++)
        for (int across = -TANK_REACH; across <= TANK_REACH; across++)
            if (tank_covers(heading, across, down) &&
                tank_covers(other->heading, at.x + across - other->at.x, at.y + down - other->at.y))
                return true;
    return false;
}

/* Returns whether the tank can stand here. A tank that it already overlaps, as after a restart on
 * top of a visitor, does not block it. */
static bool fits(const Tunneler *game, const Tank *tank, Point at, int heading)
{
    for (const Tank *other = game->tanks; other < game->tanks + game->tank_count; other++)
        if (other != tank && other->alive && overlaps(at, heading, other) &&
            !overlaps(tank->at, tank->heading, other))
            return false;
    return terrain_under(game, at, heading) != TERRAIN_ROCK;
}

static void occupy(Tunneler *game, Tank *tank, Point at)
{
    tank->at = at;
    tank->digging_for = 0;
    for (int down = -TANK_REACH; down <= TANK_REACH; down++)
        for (int across = -TANK_REACH; across <= TANK_REACH; across++)
            if (tank_covers(tank->heading, across, down))
                clear_dirt(game, at.x + across, at.y + down);
}

/* Turns the tank. Against a wall, the tank shifts a pixel to make room. */
static void turn(Tunneler *game, Tank *tank, int heading)
{
    static const int8_t shifts[][2] = {{0, 0},  {0, -1}, {1, 0},  {0, 1},  {-1, 0},
                                       {1, -1}, {1, 1},  {-1, 1}, {-1, -1}};
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++) {
        Point at = moved(tank->at, shifts[i][0], shifts[i][1]);
        if (fits(game, tank, at, heading)) {
            tank->heading = (uint8_t)heading;
            occupy(game, tank, at);
            return;
        }
    }
}

/* Finds the tank's next position, ahead or sliding along rock. Returns false if it is blocked. */
static bool next_step(const Tunneler *game, const Tank *tank, Point *step)
{
    int heading = tank->heading, across = heading_across[heading], down = heading_down[heading];
    *step = moved(tank->at, across, down);
    if (terrain_under(game, *step, heading) != TERRAIN_ROCK)
        return fits(game, tank, *step, heading);
    if (across && down) {
        *step = moved(tank->at, across, 0);
        if (!fits(game, tank, *step, heading))
            *step = moved(tank->at, 0, down);
        return fits(game, tank, *step, heading);
    }
    for (int aside = 1; aside <= GAP_REACH; aside++)
        for (int side = -1; side <= 1; side += 2) {
            *step = moved(tank->at, side * down, side * across);
            Point gap = moved(tank->at, across + side * aside * down, down + side * aside * across);
            if (fits(game, tank, gap, heading) && fits(game, tank, *step, heading))
                return true;
        }
    return false;
}

static bool must_dig(const Tunneler *game, const Tank *tank, Point step, Held held)
{
    return !(held & HELD_FIRE) && terrain_under(game, step, tank->heading) == TERRAIN_DIRT;
}

void drive(Tunneler *game, Tank *tank, Held held)
{
    int heading = heading_of(held);
    Point step;
    if (heading >= 0 && heading != tank->heading) {
        turn(game, tank, heading);
        return;
    }
    if (heading < 0 || !next_step(game, tank, &step)) {
        tank->digging_for = 0;
        return;
    }
    if (must_dig(game, tank, step, held)) {
        if (++tank->digging_for < DIG_FRAMES)
            return;
        tank->energy -= DIG_COST;
    }
    tank->energy -= STEP_COST;
    tank->tally.dug += terrain_under(game, step, heading) == TERRAIN_DIRT;
    tank->tally.driven++;
    occupy(game, tank, step);
}

/* Returns whether this frame uses up a key tap. A tap that turns the tank is spent on the turn; any
 * other lasts until the tank has moved a pixel. */
bool tank_will_act_on(const Tunneler *game, const Tank *tank, Held held)
{
    Point step;
    return !tank->alive || heading_of(held) != tank->heading || !next_step(game, tank, &step) ||
           !must_dig(game, tank, step, held) || tank->digging_for == DIG_FRAMES - 1;
}
