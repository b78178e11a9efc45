/* Draws each player's window on the world, with its gauges. */
#include "games/tunneler/draw/picture.h"

#include "base/numbers.h"
#include "gfx/small_font.h"

enum {
    VIEW_ROWS = VIEW_HEIGHT / 2,
    USUAL_ROWS =
        21, /* a window of 80x24 shows these; a view is not enlarged if it would show fewer */
    LEAST_BITMAP_ROWS = 14,
    CHART_OVER_WIDTH = 32,
    LEAST_PANEL_WIDTH = 11,
    LEAST_PANEL_ROWS = 3,
};

/* One player's share of the screen. Spare room holds the chart or, if that aid is off, the large
 * gauges. Whatever is not shown has an empty area. */
typedef struct {
    Rect window, gauges, chart, large_energy, large_shield;
    int zoom; /* see zoomed_by */
} PlayerLayout;

/* The rules let a player see only so far, so a large window enlarges the view. It goes up in
 * halves, which look best, unless that would leave both rows and columns over. */
static int zoom_for(int width, int rows)
{
    int half = VIEW_WIDTH / 2;
    int zoom = max_int(min_int(width, rows * VIEW_WIDTH / USUAL_ROWS) / half * half, VIEW_WIDTH);
    if (rows >= zoomed_by(zoom, VIEW_ROWS) + LEAST_PANEL_ROWS)
        return max_int(min_int(width, (rows * VIEW_WIDTH + VIEW_ROWS - 1) / VIEW_ROWS), VIEW_WIDTH);
    return zoom;
}

static void add_panel_beside(PlayerLayout *layout, Rect area, bool has_chart)
{
    int spare = area.width - layout->window.width, rows = area.height - GAUGE_ROWS;
    if (has_chart) {
        layout->window.x = area.x;
        layout->chart = (Rect){area.x + layout->window.width + 1, area.y, spare - 1, rows};
        return;
    }
    int width = spare / 2;
    layout->large_energy = (Rect){area.x, area.y, width, rows};
    layout->large_shield = (Rect){area.x + area.width - width, area.y, width, rows};
}

static void add_panel_below(PlayerLayout *layout, Rect area, bool has_chart)
{
    layout->window.y = area.y;
    layout->gauges.y = area.y + layout->window.height;
    int top = layout->gauges.y + GAUGE_ROWS, rows = area.y + area.height - top;
    if (has_chart) {
        layout->chart = (Rect){area.x, top, area.width, rows};
        return;
    }
    int width = area.width / 2;
    layout->large_energy = (Rect){area.x, top, width, rows};
    layout->large_shield = (Rect){area.x + area.width - width, top, width, rows};
}

static PlayerLayout lay_out(const Canvas *canvas, Rect area, bool has_chart)
{
    int rows = area.height - GAUGE_ROWS;
    PlayerLayout layout = {.zoom = sprites_under(canvas) ? VIEW_WIDTH : zoom_for(area.width, rows)};
    int width = min_int(layout.zoom, area.width);
    int height = min_int(zoomed_by(layout.zoom, VIEW_ROWS), rows);
    int beside = area.width - width, below = rows - height;
    layout.window = (Rect){area.x + beside / 2, area.y + below / 2, width, height};
    layout.gauges = (Rect){area.x, area.y + rows, area.width, GAUGE_ROWS};
    if (beside >= LEAST_PANEL_WIDTH)
        add_panel_beside(&layout, area, has_chart);
    else if (below >= LEAST_PANEL_ROWS)
        add_panel_below(&layout, area, has_chart);
    return layout;
}

static void put_sparks(const Scene *scene, const Tunneler *game, int left, int top)
{
    for (const Spark *spark = game->sparks; spark < game->sparks + game->spark_count; spark++)
        scene_put(scene, spark->x / SPARK_UNIT - left, spark->y / SPARK_UNIT - top,
                  (Dot){spark->frames_left > 5 ? INK_SHOT : INK_EMBER, '+', RANK_FIRE});
}

static void put_world(const Scene *scene, const Tunneler *game, int left, int top)
{
    for (int y = top; y < top + scene->height; y++)
        for (int x = left; x < left + scene->width; x++) {
            Terrain terrain = terrain_at(game, x, y);
            int owner = terrain == TERRAIN_ROCK ? base_around(game, x, y, BASE_REACH) : NOBODY;
            scene_put(scene, x - left, y - top,
                      owner == NOBODY
                          ? terrain_dot(terrain, x, y)
                          : (Dot){colours_of(game, owner).hull, (char)('A' + owner), RANK_WALL});
        }
    put_sparks(scene, game, left, top);
    for (int seat = 0; seat < game->tank_count; seat++) {
        const Tank *tank = &game->tanks[seat];
        for (const Shot *shot = tank->shots; shot < tank->shots + MAX_SHOTS; shot++)
            for (int behind = 0; shot->flying && behind < 2; behind++)
                scene_put(scene, shot->at.x - behind * heading_across[shot->heading] - left,
                          shot->at.y - behind * heading_down[shot->heading] - top,
                          (Dot){behind ? INK_EMBER : INK_SHOT, '*', RANK_FIRE});
        if (tank->alive)
            scene_put_tank(scene, tank->at.x - left, tank->at.y - top, tank->heading, seat,
                           colours_of(game, seat));
    }
}

/* Returns the part of the world that a window shows. A low window looks ahead of the tank. */
static Rect world_in_view(const PlayerLayout *layout, const Tank *tank, int lead)
{
    int zoom = layout->zoom;
    int width = min_int((layout->window.width * VIEW_WIDTH + zoom - 1) / zoom, VIEW_WIDTH);
    int rows = min_int((layout->window.height * VIEW_WIDTH + zoom - 1) / zoom, VIEW_ROWS);
    int top = tank->at.y - rows + 1 + (rows < USUAL_ROWS - 1 ? lead : 0);
    return (Rect){tank->at.x - width / 2, top, width, 2 * rows};
}

static void draw_world(Canvas *canvas, const PlayerLayout *layout, const Tunneler *game,
                       const View *view, int seat, int window)
{
    const Tank *tank = &game->tanks[seat];
    Rect area = layout->window, world = world_in_view(layout, tank, camera_lead(view, window));
    int zoom = layout->zoom, lowest = view_of(tank).y + VIEW_HEIGHT - world.height;
    if (!sprites_under(canvas) && zoom == VIEW_WIDTH)
        world.y &= ~1; /* so that rows scroll whole */
    world.y = min_int(world.y, lowest);
    Rect dots = {zoomed_by(zoom, world.x), zoomed_by(zoom, world.y), area.width, 2 * area.height};
    if (zoom != VIEW_WIDTH)
        dots.y &= ~1;

    Scene scene = scene_create(world.width, world.height / 2);
    if (sprites_under(canvas)) {
        place_world(sprites_under(canvas), area, game, world.x, world.y);
        put_sparks(&scene, game, world.x, world.y);
    } else {
        put_world(&scene, game, world.x, world.y);
    }
    put_static(&scene, tank, view, window, &canvas->display);
    if (zoom != VIEW_WIDTH)
        scene_zoom(&scene, zoom, (Point){(int16_t)world.x, (int16_t)world.y}, dots);
    if (sprites_under(canvas))
        place_scene(sprites_under(canvas), &scene, LETTER_WIDTH * area.x, LETTER_HEIGHT * area.y,
                    LETTER_WIDTH, LAYER_SCENE);
    else
        scene_show(&scene, canvas, area.x, area.y);
    if (window > 0)
        return;
    int side = zoomed_by(zoom, 2 * TANK_REACH + 1);
    canvas->player_area = (Rect){area.x + zoomed_by(zoom, tank->at.x - TANK_REACH) - dots.x,
                                 area.y + (zoomed_by(zoom, tank->at.y - TANK_REACH) - dots.y) / 2,
                                 side, (side + 1) / 2};
    canvas->scrolling = area;
    canvas->scrolled_to = dots.x;
    canvas->scrolled_down = dots.y / 2;
}

static void draw_player(Canvas *canvas, Rect share, const Tunneler *game, const View *view,
                        int window)
{
    int own_seat = (view->seat + window) % game->tank_count, seat = seat_to_show(game, own_seat);
    PlayerLayout layout = lay_out(canvas, share, has_aid(view, AID_CHART));
    Rect area = layout.window;
    draw_world(canvas, &layout, game, view, seat, window);
    draw_gauges(canvas, layout.gauges, game, view, seat);
    if (layout.chart.height > 0)
        draw_chart(canvas, layout.chart, game, seat, view->options.small_map);
    else if (has_aid(view, AID_CHART) && view->options.small_map)
        draw_chart(canvas,
                   (Rect){area.x, area.y + 1,
                          min_int(area.width / 2 - TANK_REACH - 1, CHART_OVER_WIDTH),
                          max_int(area.height / 2 - 2, LEAST_PANEL_ROWS + 1)},
                   game, seat, true);
    if (layout.large_energy.height > 0)
        draw_large_gauges(canvas, layout.large_energy, layout.large_shield, &game->tanks[seat]);
    if (has_aid(view, AID_HEARING))
        draw_noises(canvas, area,
                    world_in_view(&layout, &game->tanks[seat], camera_lead(view, window)), game,
                    seat);
    if (seat == own_seat)
        draw_news(canvas, area, game, view, seat);
    else
        draw_message(canvas, area, STYLE_ALARM,
                     phrase_of("You are out. Watching %s.", seat_name(game, view, seat)).text);
}

static void draw_screen(const Tunneler *game, const View *view, Canvas *canvas)
{
    int windows = view->options.split ? 2 : 1, margin = canvas->width >= ROOMY_STATUS;
    int width = (canvas->width + 2) / windows - 2, last_row = canvas->height - 1;
    fill_panel(canvas, (Rect){0, last_row, canvas->width, 1});
    if (game->over || view->progress.has_ended || view->options.whole_map)
        draw_overview(game, view, canvas);
    else
        for (int window = 0; window < windows; window++)
            draw_player(canvas, (Rect){window * (width + 2), 0, width, last_row}, game, view,
                        window);
    draw_key_line(canvas, (Rect){margin, last_row, canvas->width - 2 * margin, 1},
                  (Rect){0, last_row - GAUGE_ROWS - 1, canvas->width, 1}, view);
    canvas->spare_row = canvas->hint_area.width ? 0 : last_row;
}

/* A bitmap shows as much of the world as text would in the same window. */
void tunneler_draw(const void *state, const View *view, Canvas *canvas)
{
    int columns = view->options.split && canvas->width >= 2 * (VIEW_WIDTH + 1)
                      ? 2 * (VIEW_WIDTH + 1)
                      : VIEW_WIDTH;
    Canvas *small_text = sprite_layer_begin(
        canvas, canvas_bounds(canvas), columns,
        clamp_int(canvas->height, LEAST_BITMAP_ROWS, VIEW_ROWS + GAUGE_ROWS + 1));
    draw_screen(state, view, small_text ? small_text : canvas);
    if (small_text)
        place_small_text(canvas);
}
