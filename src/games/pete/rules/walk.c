/* Moves Pete, who digs as he goes. */
#include "games/pete/rules/rules.h"

static bool would_open_a_square(const Mine *mine, Place place)
{
    for (int row = place.row - 1; row <= place.row + 1; row += 2)
        for (int column = place.column - 1; column <= place.column + 1; column += 2)
            if (is_open(mine->ground[row][column]) && is_open(mine->ground[row][place.column]) &&
                is_open(mine->ground[place.row][column]))
                return true;
    return false;
}

/* Starts a move if Pete can go this way. A goodie or water in his way is noted as a bump. */
static bool try_way(Mine *mine, Way way)
{
    Place next = beside(mine->pete.cell, way);
    if (!is_in_reach(next))
        return false;
    Ground ground = ground_at(mine, next);
    if (is_water(ground) || ground == GROUND_GOODIE) {
        mine->bumped = true;
        mine->bump = next;
        return false;
    }
    if (ground == GROUND_DEBRIS)
        set_ground(mine, next, GROUND_TUNNEL);
    if (would_open_a_square(mine, next))
        return false;
    mine->pete = (Figure){.cell = next, .way = (uint8_t)way, .moving = true};
    return true;
}

static void end_move(Mine *mine)
{
    Figure *pete = &mine->pete;
    pete->moving = false;
    pete->step = 0;
    if (ground_at(mine, pete->cell) == GROUND_EARTH)
        set_ground(mine, pete->cell, GROUND_TUNNEL);
    let_water_in(mine, pete->cell);
}

void step_pete(Mine *mine, Held held)
{
    if (mine->pete.moving && mine->pete.step < LAST_STEP) {
        mine->pete.step++;
        return;
    }
    if (mine->pete.moving)
        end_move(mine);

    int across = held_across(held);
    int down = held_down(held);
    if (across && try_way(mine, across < 0 ? WAY_LEFT : WAY_RIGHT))
        return;
    if (down)
        try_way(mine, down < 0 ? WAY_UP : WAY_DOWN);
}

bool is_stopped_by_a_square(const Mine *mine, Held held)
{
    static const Held ways[WAYS] = {[WAY_UP] = HELD_UP,
                                    [WAY_DOWN] = HELD_DOWN,
                                    [WAY_LEFT] = HELD_LEFT,
                                    [WAY_RIGHT] = HELD_RIGHT};
    held = held_towards(held_across(held), held_down(held));
    for (Way way = 0; way < WAYS && !mine->pete.moving && !mine->bumped; way++) {
        Place next = beside(mine->pete.cell, way);
        if ((held & ways[way]) && is_in_reach(next) && would_open_a_square(mine, next))
            return true;
    }
    return false;
}
