/* Chooses where a bot goes: to refuel, after an enemy, round the known bases, or exploring. */
#include "base/numbers.h"
#include "games/tunneler/bot/bot.h"

#include <stdlib.h>

enum {
    RESERVE = 1500, /* energy, for a fight or a detour on the way back */
    NEARLY_FULL = FULL - 400,
    LONGEST_WAIT = 24, /* counted in calls of driver_plan */

    /* What makes a place worth exploring, in energy. */
    WORTH_OF_UNKNOWN = 45,  /* for each unknown spot round it */
    WORTH_OF_TUNNEL = 1500, /* a tunnel that leads into the unknown was dug by another tank */
    WORTH_OF_STRAIGHT_ON = 3,
    WORTH_OF_DISTANCE = 5,
    FAR_ENOUGH = 360,
    SPOT_SPACING = 16,
};

static int cost_to(const Driver *driver, Point place)
{
    return chart_cost(&driver->chart, chart_node_at(&driver->chart, place));
}

static int rough_distance(Point a, Point b)
{
    int across = abs(a.x - b.x), down = abs(a.y - b.y);
    return max_int(across, down) + min_int(across, down) * 2 / 5;
}

static bool go_to(Driver *driver, Point place)
{
    if (cost_to(driver, place) == NO_WAY)
        return false;
    driver->route_length = chart_route(&driver->chart, chart_node_at(&driver->chart, place),
                                       driver->route, ROUTE_NODES);
    return true;
}

static int worth_of(const Driver *driver, const Tank *tank, int node, const Point *towards)
{
    const Chart *chart = &driver->chart;
    Point at = chart_point(chart, node);
    int worth = -chart_cost(chart, node);
    if (towards)
        return worth - 12 * rough_distance(at, *towards);
    int unknown = 0;
    for (int down = -2; down <= 2; down++)
        for (int across = -2; across <= 2; across++)
            unknown += chart_kind(chart, at.x + across * SPOT_SPACING,
                                  at.y + down * SPOT_SPACING) == NODE_UNKNOWN;
    int ahead = (at.x - tank->at.x) * heading_across[tank->heading] +
                (at.y - tank->at.y) * heading_down[tank->heading];
    return worth + unknown * WORTH_OF_UNKNOWN +
           (chart->nodes[node].kind == NODE_TUNNEL ? WORTH_OF_TUNNEL : 0) +
           WORTH_OF_STRAIGHT_ON * clamp_int(ahead, -VIEW_WIDTH / 2, VIEW_WIDTH / 2) +
           WORTH_OF_DISTANCE * min_int(rough_distance(at, tank->base), FAR_ENOUGH);
}

/* Heads for the best place at the edge of the known ground. `towards`, if not NULL, is a place that
 * the bot knows of but cannot yet reach. */
static bool explore(Driver *driver, const Tank *tank, const Point *towards)
{
    const Chart *chart = &driver->chart;
    int best = -1, most = -NO_WAY;
    for (size_t i = 0; i < chart->edge_count; i++) {
        int worth = chart->edge[i] == chart->start
                        ? -NO_WAY
                        : worth_of(driver, tank, chart->edge[i], towards);
        if (worth > most) {
            most = worth;
            best = chart->edge[i];
        }
    }
    return best >= 0 && go_to(driver, chart_point(chart, best));
}

static void head_for(Driver *driver, const Tank *tank, Point place)
{
    if (!go_to(driver, place))
        explore(driver, tank, &place);
}

/* Heads for a base if energy or shield is low, and returns whether it did. Any base gives energy,
 * but only the bot's own mends the shield. */
static bool refuel_if_needed(Driver *driver, const Tunneler *game, const Tank *tank)
{
    Point refuge = tank->base;
    for (int seat = 0; seat < game->tank_count; seat++)
        if (driver->knows_base[seat] &&
            cost_to(driver, game->tanks[seat].base) < cost_to(driver, refuge))
            refuge = game->tanks[seat].base;
    int home_cost =
        min_int(cost_to(driver, tank->base), 10 * rough_distance(tank->at, tank->base) + FULL / 2);
    int cost = min_int(cost_to(driver, refuge), home_cost);
    bool at_base = base_around(game, tank->at.x, tank->at.y, BASE_WORKS_WITHIN) != NOBODY;
    bool at_home = at_base && rough_distance(tank->at, tank->base) < 2 * BASE_REACH;
    if (tank->energy < cost * 5 / 4 + RESERVE || (at_base && tank->energy < FULL * 3 / 4))
        driver->refuelling = true;
    else if (tank->energy > NEARLY_FULL)
        driver->refuelling = false;

    bool wounded = tank->shield < (at_home ? NEARLY_FULL : driver->skill->retreat_at);
    if (wounded && tank->energy > home_cost * 5 / 4 + RESERVE / 2)
        head_for(driver, tank, tank->base);
    else if (driver->refuelling || (wounded && at_base))
        head_for(driver, tank, refuge);
    else
        return false;
    return true;
}

static bool is_worth_a_visit(const Driver *driver, const Tunneler *game, int seat)
{
    bool is_friends = seat != driver->seat && are_allies(game, seat, driver->seat);
    return driver->knows_base[seat] && !is_friends && game->tanks[seat].lives > 0;
}

/* Drives between the bases of living tanks, its own included, to meet whoever uses those routes. */
static bool patrol(Driver *driver, const Tunneler *game, const Tank *tank)
{
    int enemies = 0;
    for (int seat = 0; seat < game->tank_count; seat++)
        enemies += !are_allies(game, seat, driver->seat) && is_worth_a_visit(driver, game, seat);
    if (enemies == 0)
        return false;
    bool arrived = driver->patrol != NOBODY &&
                   rough_distance(tank->at, game->tanks[driver->patrol].base) <= LATTICE;
    if (driver->patrol == NOBODY || !is_worth_a_visit(driver, game, driver->patrol) ||
        (arrived && --driver->waiting < 0)) {
        int left = driver->patrol == NOBODY ? driver->seat : driver->patrol;
        do
            driver->patrol = rng_below(&driver->rng, game->tank_count);
        while (driver->patrol == left || !is_worth_a_visit(driver, game, driver->patrol));
        bool waits = driver->skill->lies_in_wait && !are_allies(game, driver->patrol, driver->seat);
        driver->waiting = waits ? rng_below(&driver->rng, LONGEST_WAIT) : 0;
    }
    head_for(driver, tank, game->tanks[driver->patrol].base);
    return true;
}

void driver_plan(Driver *driver, const Tunneler *game)
{
    const Tank *tank = &game->tanks[driver->seat];
    chart_survey(&driver->chart, tank->at);
    driver->route_length = 0;
    if (refuel_if_needed(driver, game, tank))
        return;
    if (rough_distance(tank->at, driver->trail) <= LATTICE)
        driver->trail_frames = 0;
    if (driver->trail_frames > 0 && go_to(driver, driver->trail))
        return;
    if (!patrol(driver, game, tank) && !explore(driver, tank, NULL))
        go_to(driver, tank->base);
}
