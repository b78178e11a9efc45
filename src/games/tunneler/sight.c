/* What a seat can see. Bots and `show view` are held to this, as a player is. */
#include "games/tunneler/tunneler.h"

Rect view_of(const Tank *tank)
{
    return (Rect){tank->at.x - VIEW_WIDTH / 2, tank->at.y - VIEW_HEIGHT / 2, VIEW_WIDTH,
                  VIEW_HEIGHT};
}

bool can_see(const Tank *tank, int x, int y)
{
    return tank->static_frames == 0 && rect_holds(view_of(tank), x, y);
}

bool can_see_tank(const Tank *tank, const Tank *other)
{
    return other != tank && other->alive && can_see(tank, other->at.x, other->at.y);
}
