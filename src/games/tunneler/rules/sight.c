/* Works out what a seat can see. Bots and `show view` get no more than a player does. */
#include "games/tunneler/tunneler.h"

enum { HEARD_FRAMES = 12, CHART_EVERY = 8 };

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

static int chart_square(const Tunneler *game)
{
    return max_int((game->width - 1) / CHART_COLUMNS, (game->height - 1) / CHART_ROWS) + 1;
}

/* Copies the seat's view to its chart. Each square is sampled at two points, because most tunnels
 * would miss its middle. */
static void chart_view(Tunneler *game, int seat)
{
    int side = chart_square(game);
    Rect view = rect_overlap(view_of(&game->tanks[seat]), (Rect){0, 0, game->width, game->height});
    for (int row = (view.y + side / 2) / side; row * side + side / 2 < view.y + view.height; row++)
        for (int column = (view.x + side / 2) / side;
             column * side + side / 2 < view.x + view.width; column++) {
            Terrain terrain = terrain_at(game, column * side + side / 2, row * side + side / 2);
            if (terrain_at(game, max_int(column * side, view.x), max_int(row * side, view.y)) ==
                TERRAIN_TUNNEL)
                terrain = TERRAIN_TUNNEL;
            uint8_t *byte = &game->charts[seat][row][column / 4];
            int shift = column % 4 * 2;
            *byte = (uint8_t)((*byte & ~(3 << shift)) | (int)(TERRAIN_UNSEEN - terrain) << shift);
        }
}

void update_sight(Tunneler *game, int seat)
{
    Tank *tank = &game->tanks[seat];
    tank->digging_heard =
        tank->digging_for ? HEARD_FRAMES : tank->digging_heard - !!tank->digging_heard;
    tank->firing_heard = tank->reloading ? HEARD_FRAMES : tank->firing_heard - !!tank->firing_heard;
    if (game->frame % CHART_EVERY != 1 || tank->static_frames > 0)
        return;
    chart_view(game, seat);
    for (int other = 0; other < game->tank_count; other++) {
        Point base = game->tanks[other].base;
        Rect seen = rect_overlap(view_of(tank), (Rect){base.x - BASE_REACH, base.y - BASE_REACH,
                                                       2 * BASE_REACH + 1, 2 * BASE_REACH + 1});
        tank->bases_seen |= (uint8_t)((seen.width > 0 && seen.height > 0) << other);
    }
}

Terrain terrain_remembered(const Tunneler *game, int seat, Rect block)
{
    int side = chart_square(game), most = 0;
    for (int row = block.y / side; row <= (block.y + block.height - 1) / side; row++)
        for (int column = block.x / side; column <= (block.x + block.width - 1) / side; column++)
            most = max_int(most, game->charts[seat][row][column / 4] >> column % 4 * 2 & 3);
    return (Terrain)(TERRAIN_UNSEEN - most);
}
