/* Draws the aids that the original lacks: a chart of what has been seen, the way home and its cost,
 * the direction of other tanks' noise, and news of kills. */
#include "base/numbers.h"
#include "games/tunneler/draw/picture.h"

#include <stdlib.h>

enum { HEARD_WITHIN = 160, NEWS_FRAMES = 80, TIP_FRAMES = 110, TITLED_CHART_ROWS = 10 };
enum { COST_OF_DIGGING = DIG_FRAMES * FRAME_COST + DIG_COST + STEP_COST /* a pixel */ };

static const char *const arrows[2][HEADINGS] = {{"N", "NE", "E", "SE", "S", "SW", "W", "NW"},
                                                {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}};

static int steps_to(const Tank *tank, Point place)
{
    return max_int(abs(place.x - tank->at.x), abs(place.y - tank->at.y));
}

/* The place must not be the tank's own. */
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

void draw_homing(Canvas *canvas, Rect *row, const Tank *tank, int room)
{
    enum { LONG = 38, SHORT = 20, SHORTEST = 8 };
    int width = room >= LONG ? LONG : room >= SHORT ? SHORT : SHORTEST;
    int steps = steps_to(tank, tank->base), percent = 100 * energy_for_home(tank) / FULL + 1;
    const char *arrow = steps > 0 ? arrows[canvas->display.utf8][bearing(tank, tank->base)] : "";
    Phrase words = phrase_of("Home %s", arrow);
    if (steps <= BASE_WORKS_WITHIN)
        words = phrase_of("At home");
    else if (width == LONG)
        words = phrase_of("Home %s %d away, needs %d%% energy", arrow, steps / 10 * 10, percent);
    else if (width == SHORT)
        words = phrase_of("Home %s needs %d%%", arrow, percent);
    canvas_text(canvas, row->x, row->y,
                (Style){should_turn_back(tank) ? INK_ORANGE : INK_WHITE, INK_PANEL}, words.text);
    row->x += width;
    row->width -= width;
}

/* Says whose noise it is in words, so that the label's colour is not needed. */
static Phrase describe_noise(const Tunneler *game, int seat, int other, const char *arrow)
{
    const char *who = are_allies(game, seat, other) ? "Ally" : "Enemy";
    const char *what = game->tanks[other].firing_heard ? "firing" : "heard";
    if (game->tank_count == 2)
        return phrase_of("%s %s %s", who, what, arrow);
    return phrase_of("%s %d %s %s", who, other + 1, what, arrow);
}

/* Marks each tank that is heard but not seen. The mark is at the window's edge, and gives only the
 * direction. */
void draw_noises(Canvas *canvas, Rect area, Rect world, const Tunneler *game, int seat)
{
    const Tank *tank = &game->tanks[seat];
    for (int other = 0; other < game->tank_count; other++) {
        const Tank *noisy = &game->tanks[other];
        int steps = steps_to(tank, noisy->at);
        bool in_sight = rect_holds(world, noisy->at.x, noisy->at.y);
        if (in_sight || steps > HEARD_WITHIN || !noisy->alive ||
            (!noisy->firing_heard && !noisy->digging_heard))
            continue;
        int heading = bearing(tank, noisy->at);
        Phrase label = describe_noise(game, seat, other, arrows[canvas->display.utf8][heading]);
        canvas_text(canvas,
                    area.x +
                        (heading_across[heading] + 1) * (area.width - utf8_length(label.text)) / 2,
                    area.y + 1 + (heading_down[heading] + 1) * (area.height - 2) / 2,
                    (Style){INK_BLACK, colours_of(game, other).hull}, label.text);
    }
}

/* Returns the first dot of the world to show along one side of a chart. The chart moves in large
 * steps, because all of it is sent again each time. */
static int chart_start(int tank, int world, int chart)
{
    int step = max_int(chart / 4, 1);
    if (world <= chart)
        return (world - chart) / 2;
    return clamp_int((tank + step / 2) / step * step - chart / 2, 0, world - chart);
}

void draw_chart(Canvas *canvas, Rect area, const Tunneler *game, int seat, bool whole)
{
    const Tank *tank = &game->tanks[seat];
    int across = (game->width + area.width - 1) / area.width;
    int down = (game->height + 2 * area.height - 1) / (2 * area.height);
    int scale = max_int(across, down);
    if (!whole)
        scale = min_int(scale, min_int(across, down) * 5 / 4);
    Scene scene = scene_create(area.width, area.height);
    Rect world = {0, 0, game->width / scale, game->height / scale};
    int left = chart_start(tank->at.x / scale, world.width, scene.width);
    int top = chart_start(tank->at.y / scale, world.height, scene.height);
    for (int y = top; y < top + scene.height; y++)
        for (int x = left; x < left + scene.width; x++) {
            Dot dot = {INK_SLATE, '#', RANK_ROCK};
            if (rect_holds(world, x, y)) {
                Terrain terrain =
                    terrain_remembered(game, seat, (Rect){x * scale, y * scale, scale, scale});
                dot = terrain == TERRAIN_UNSEEN ? (Dot){INK_NAVY, ':', RANK_TUNNEL}
                                                : terrain_dot(terrain, 1, 0);
            }
            scene_put(&scene, x - left, y - top, dot);
        }
    for (int other = 0; other < game->tank_count; other++) {
        Point base = game->tanks[other].base;
        if (are_allies(game, seat, other) || tank->bases_seen >> other & 1)
            scene_put(&scene, base.x / scale - left, base.y / scale - top,
                      (Dot){colours_of(game, other).hull, (char)('A' + other), RANK_NUMBER});
    }
    scene_put(&scene, tank->at.x / scale - left, tank->at.y / scale - top,
              (Dot){INK_WHITE, (char)('1' + seat), RANK_NUMBER});
    scene_show(&scene, canvas, area.x, area.y);
    if (area.height > TITLED_CHART_ROWS)
        canvas_text(canvas, area.x, area.y, STYLE_LABEL, " Map ");
}

static Phrase tank_name(const Tunneler *game, const View *view, int seat)
{
    return phrase_of("%s (%d)", seat_name(game, view, seat), seat + 1);
}

/* `player` is the seat that is spoken to, or NOBODY for somebody who is only watching. */
static Phrase describe_death(const Tunneler *game, const View *view, int player)
{
    int victim = game->last_death.victim, killer = game->last_death.killer;
    if (killer == NOBODY && victim == player)
        return phrase_of("You ran out of energy. Refuel in any base.");
    if (killer == NOBODY)
        return phrase_of("%s ran out of energy.", tank_name(game, view, victim).text);
    if (victim == player)
        return phrase_of("You were shot by %s. Go home to mend your shield when it is low.",
                         tank_name(game, view, killer).text);
    return phrase_of("%s wrecked %s.",
                     killer == player ? "You" : tank_name(game, view, killer).text,
                     tank_name(game, view, victim).text);
}

static const char *tip_for(const Tank *tank)
{
    if (tank->tally.driven < BASE_REACH)
        return "Leave by the top or bottom door";
    if (tank->shield < FULL / 2)
        return "Only your own base mends your shield";
    if (tank->tally.shots == 0 && tank->tally.dug < TIP_FRAMES)
        return "Firing digs faster, but uses more energy";
    return "";
}

void draw_news(Canvas *canvas, Rect area, const Tunneler *game, const View *view, int seat)
{
    const Tunneler *settled = view->progress.settled ? view->progress.settled : game;
    const Tank *tank = &game->tanks[seat];
    bool is_playing = view->text.keys.menu;
    area.y += !is_playing; /* the replay viewer's bar may cover the first row */
    if (settled->last_death.frame && settled->frame - settled->last_death.frame < NEWS_FRAMES)
        draw_message(canvas, area, STYLE_ALARM,
                     describe_death(settled, view, is_playing ? seat : NOBODY).text);
    else if (tank->alive && should_turn_back(tank) && has_aid(view, AID_HOMING))
        draw_message(canvas, area, STYLE_ALARM, "Energy is low. Turn back to your base.");
    else if (view->text.player_is_new && tank->alive && is_playing)
        draw_message(canvas, area, STYLE_TIP, tip_for(tank));
}
