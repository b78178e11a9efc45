/* Draws the aids that the original lacks: a chart of what has been seen, the way home and its cost,
 * the direction of other tanks' noise, and news of kills. */
#include "base/numbers.h"
#include "games/tunneler/draw/picture.h"

#include <stdio.h>
#include <stdlib.h>

enum { HEARD_WITHIN = 160, NEWS_FRAMES = 80, TIP_FRAMES = 110 };
enum { COST_OF_DIGGING = DIG_FRAMES * FRAME_COST + DIG_COST + STEP_COST /* a pixel */ };

static const char *const arrows[2][HEADINGS] = {{"N", "NE", "E", "SE", "S", "SW", "W", "NW"},
                                                {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}};

static int steps_to(const Tank *tank, Point place)
{
    return max_int(abs(place.x - tank->at.x), abs(place.y - tank->at.y));
}

static int bearing(const Tank *tank, Point place)
{
    int across = place.x - tank->at.x, down = place.y - tank->at.y, steps = steps_to(tank, place);
    return heading_of(held_towards(5 * abs(across) > 2 * steps ? across : 0,
                                   5 * abs(down) > 2 * steps ? down : 0));
}

/* Estimates the energy to dig straight home and round to a door. Tunnels lower the real cost, and
 * rock raises it. */
static int energy_for_home(const Tank *tank)
{
    return COST_OF_DIGGING * (steps_to(tank, tank->base) + BASE_REACH);
}

static bool should_turn_back(const Tank *tank)
{
    return steps_to(tank, tank->base) > BASE_WORKS_WITHIN &&
           tank->energy < energy_for_home(tank) * 5 / 4 + LOW_ENERGY / 2;
}

int draw_homing(Canvas *canvas, int x, int y, const Tank *tank, bool roomy)
{
    Style style = {should_turn_back(tank) ? INK_RED : INK_WHITE, INK_BLACK};
    int steps = steps_to(tank, tank->base), percent = 100 * energy_for_home(tank) / FULL + 1;
    if (steps <= BASE_WORKS_WITHIN)
        return canvas_printf(canvas, x, y, style, "%-*s", roomy ? 21 : 12, "AT HOME");
    const char *arrow = arrows[canvas->display.utf8][bearing(tank, tank->base)];
    if (!roomy)
        return canvas_printf(canvas, x, y, style, "HOME %-*s %3d%%", utf8_padded(arrow, 2), arrow,
                             percent);
    return canvas_printf(canvas, x, y, style, "HOME %-*s %-4d needs%2d%%", utf8_padded(arrow, 2),
                         arrow, steps / 10 * 10, percent);
}

/* Marks each tank that is heard but not seen. The mark is at the window's edge, and gives only the
 * direction. */
void draw_noises(Canvas *canvas, Rect area, const Tunneler *game, int seat)
{
    const Tank *tank = &game->tanks[seat];
    for (int other = 0; other < game->tank_count; other++) {
        const Tank *noisy = &game->tanks[other];
        int steps = steps_to(tank, noisy->at);
        bool in_sight = abs(noisy->at.x - tank->at.x) < min_int(area.width, VIEW_WIDTH) / 2 &&
                        abs(noisy->at.y - tank->at.y) < min_int(area.height, VIEW_HEIGHT / 2);
        if (in_sight || steps > HEARD_WITHIN || !noisy->alive ||
            (!noisy->firing_heard && !noisy->digging_heard))
            continue;
        int heading = bearing(tank, noisy->at);
        char label[32];
        snprintf(label, sizeof label, "%s %s", arrows[canvas->display.utf8][heading],
                 noisy->firing_heard ? "shots" : "digging");
        canvas_text(canvas,
                    area.x + (heading_across[heading] + 1) * (area.width - utf8_length(label)) / 2,
                    area.y + 1 + (heading_down[heading] + 1) * (area.height - 2) / 2,
                    (Style){INK_BLACK, colours_of(game, other).hull}, label);
    }
}

void draw_chart(Canvas *canvas, Rect area, const Tunneler *game, int seat)
{
    const Tank *tank = &game->tanks[seat];
    int scale = max_int((game->width + area.width - 1) / area.width,
                        (game->height + 2 * area.height - 1) / (2 * area.height));
    Scene scene = scene_create(game->width / scale, game->height / scale / 2);
    for (int y = 0; y < scene.height; y++)
        for (int x = 0; x < scene.width; x++) {
            Terrain terrain =
                terrain_remembered(game, seat, (Rect){x * scale, y * scale, scale, scale});
            scene_put(&scene, x, y,
                      terrain == TERRAIN_UNSEEN ? (Dot){INK_NAVY, ':', RANK_TUNNEL}
                                                : terrain_dot(terrain, 1, 0));
        }
    for (int other = 0; other < game->tank_count; other++) {
        Point base = game->tanks[other].base;
        if (are_allies(game, seat, other) || tank->bases_seen >> other & 1)
            scene_put(&scene, base.x / scale, base.y / scale,
                      (Dot){colours_of(game, other).hull, (char)('A' + other), RANK_NUMBER});
    }
    scene_put(&scene, tank->at.x / scale, tank->at.y / scale,
              (Dot){INK_WHITE, (char)('1' + seat), RANK_NUMBER});
    scene_show(&scene, canvas, area.x + (area.width - scene.width) / 2,
               area.y + (area.height - scene.height / 2) / 2);
}

static void describe_death(const Tunneler *game, const View *view, int seat, char *line,
                           size_t size)
{
    int victim = game->last_death.victim, killer = game->last_death.killer;
    if (killer != NOBODY)
        snprintf(line, size, " %d %s wrecked %d %s ", killer + 1, seat_name(game, view, killer),
                 victim + 1, seat_name(game, view, victim));
    else if (victim == seat)
        snprintf(line, size, " Out of energy: refuel in any base ");
    else
        snprintf(line, size, " %d %s ran out of energy ", victim + 1,
                 seat_name(game, view, victim));
}

static const char *tip_for(const Tank *tank)
{
    if (tank->tally.driven < BASE_REACH)
        return " Leave by the top or bottom door ";
    if (tank->shield < FULL / 2)
        return " Only your base mends the shield ";
    return tank->tally.shots == 0 && tank->tally.dug < TIP_FRAMES
               ? " Fire as you dig: fast, but dear "
               : "";
}

void draw_news(Canvas *canvas, Rect area, const Tunneler *game, const View *view, int seat)
{
    const Tunneler *settled = view->progress.settled ? view->progress.settled : game;
    const Tank *tank = &game->tanks[seat];
    Style style = {INK_WHITE, INK_BLOOD};
    char line[96] = "";
    if (settled->last_death.frame && settled->frame - settled->last_death.frame < NEWS_FRAMES) {
        describe_death(settled, view, seat, line, sizeof line);
    } else if (tank->alive && should_turn_back(tank) && has_aid(view, AID_HOMING)) {
        snprintf(line, sizeof line, " Turn back: just enough to get home ");
    } else if (view->text.player_is_new && tank->alive && view->text.keys.menu) {
        snprintf(line, sizeof line, "%s", tip_for(tank));
        style = (Style){INK_WHITE, INK_NAVY};
    }
    canvas_text_centred(canvas, area, area.y, style, line);
}
