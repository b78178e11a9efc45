/* Draws each player's window on the world, with its gauges. */
#include "games/tunneler/draw/picture.h"

#include "base/numbers.h"
#include "gfx/small_font.h"

enum {
    PANEL_ROWS = 3,
    LEAST_DOUBLED_ROWS = 56,
    LEAST_BITMAP_ROWS = 24,
    CHART_OVER_WIDTH = 32,
    LEAST_CHART_WIDTH = 28
};

/* Where the windows are drawn. With a sprite layer, `canvas` is that layer's small text. */
typedef struct {
    Canvas *canvas;
    SpriteLayer *sprite_layer;
    int zoom;
    bool has_chart_beside;
} Display;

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

static void draw_gauge(Canvas *canvas, Rect area, const char *label, int value, Colour colour)
{
    static const uint_least32_t halves[2][4] = {U"-##", U"·▌█"};
    int x = canvas_text(canvas, area.x, area.y, (Style){colour, INK_BLACK}, label);
    int width = area.x + area.width - x;
    int filled = (max_int(value, 0) * width * 2 + FULL - 1) / FULL;
    for (int i = 0; i < width; i++)
        canvas_put(canvas, x + i, area.y,
                   halves[canvas->display.utf8][clamp_int(filled - 2 * i, 0, 2)],
                   (Style){colour, INK_COAL});
}

static void draw_panel(Canvas *canvas, Rect area, const Tunneler *game, const View *view, int seat)
{
    const Tank *tank = &game->tanks[seat];
    bool roomy = area.width >= VIEW_WIDTH;
    int half = area.width / 2;
    canvas_clip(canvas, area);
    draw_gauge(canvas, (Rect){area.x, area.y, half - 1, 1}, roomy ? "ENERGY " : "E ", tank->energy,
               tank->energy < LOW_ENERGY ? INK_RED : INK_SHOT);
    draw_gauge(canvas, (Rect){area.x + half, area.y, area.width - half, 1},
               roomy ? "SHIELD " : "S ", tank->shield, INK_SHIELD);
    int x =
        has_aid(view, AID_HOMING) ? draw_homing(canvas, area.x, area.y + 1, tank, roomy) : area.x;
    int room = (area.x + area.width - x) / game->tank_count - 7;
    for (int i = 0; i < game->tank_count; i++) {
        int other = (seat + i) % game->tank_count;
        Style style = {colours_of(game, other).hull, INK_BLACK};
        if (room >= 4)
            x = canvas_printf(canvas, x + 1, area.y + 1, style, "%d %.*s ♥%d ", other + 1, room,
                              seat_name(game, view, other), game->tanks[other].lives);
        else
            x = canvas_printf(canvas, x + 1, area.y + 1, style, room >= -1 ? "%d ♥%d " : "%d♥%d",
                              other + 1, game->tanks[other].lives);
    }
    canvas_unclip(canvas);
}

static void draw_window(const Display *display, Rect area, const Tunneler *game, const View *view,
                        int own_seat)
{
    Canvas *canvas = display->canvas;
    int seat = seat_to_show(game, own_seat);
    const Tank *tank = &game->tanks[seat];
    Scene scene = scene_create(area.width / display->zoom, area.height / display->zoom);
    int left = tank->at.x - scene.width / 2, top = tank->at.y - scene.height / 2 + 1;
    if (!display->sprite_layer && display->zoom == 1)
        top &= ~1; /* so that rows scroll whole */
    top = min_int(top, view_of(tank).y + VIEW_HEIGHT - scene.height);
    if (display->sprite_layer)
        put_sparks(&scene, game, left, top);
    else
        put_world(&scene, game, left, top);
    put_static(&scene, tank, view, own_seat != view->seat, &canvas->display);
    if (display->zoom > 1)
        scene_double(&scene);
    if (display->sprite_layer) {
        place_world(display->sprite_layer, area, game, left, top);
        place_scene(display->sprite_layer, &scene, LETTER_WIDTH * area.x, LETTER_HEIGHT * area.y,
                    LETTER_WIDTH);
    } else {
        scene_show(&scene, canvas, area.x, area.y);
    }
    draw_panel(canvas, (Rect){area.x, area.y + area.height, area.width, 2}, game, view, seat);
    if (has_aid(view, AID_HEARING))
        draw_noises(canvas, area, game, seat);
    if (has_aid(view, AID_CHART) && view->options.small_map && !display->has_chart_beside)
        draw_chart(
            canvas,
            (Rect){area.x, area.y + 1, min_int(area.width, CHART_OVER_WIDTH), area.height / 2 - 2},
            game, seat);
    if (seat == own_seat)
        draw_news(canvas, area, game, view, seat);
    else
        canvas_printf(canvas, area.x, area.y, (Style){INK_WHITE, INK_BLOOD}, " OUT: watching %s ",
                      seat_name(game, view, seat));
    if (canvas->scrolling.width == 0) {
        int zoom = display->zoom;
        canvas->player_area = (Rect){area.x + (tank->at.x - TANK_REACH - left) * zoom,
                                     area.y + (tank->at.y - TANK_REACH - top) * zoom / 2,
                                     (2 * TANK_REACH + 1) * zoom, (TANK_REACH + 1) * zoom};
        canvas->scrolling = area;
        canvas->scrolled_to = left * display->zoom;
        canvas->scrolled_down = top * display->zoom / 2;
    }
}

static void draw_windows(Display *display, const Tunneler *game, const View *view)
{
    Canvas *canvas = display->canvas;
    int windows = view->options.split ? 2 : 1;
    int width = (canvas->width + 2) / windows - 2, rows = canvas->height - PANEL_ROWS;
    int zoom = display->zoom = width >= 2 * VIEW_WIDTH && rows >= LEAST_DOUBLED_ROWS ? 2 : 1;
    width = min_int(zoom * VIEW_WIDTH, width);
    rows = zoom * min_int(VIEW_HEIGHT / 2, rows / zoom);
    int spare = min_int(canvas->width - width - 4, VIEW_WIDTH);
    display->has_chart_beside =
        windows == 1 && spare >= LEAST_CHART_WIDTH && has_aid(view, AID_CHART);
    Rect area = canvas_centred(
        canvas, windows * (width + 2) - 2 + (display->has_chart_beside ? spare + 2 : 0),
        rows + PANEL_ROWS);
    if (display->has_chart_beside)
        draw_chart(canvas, (Rect){area.x + width + 2, area.y, spare, rows}, game,
                   seat_to_show(game, view->seat));
    for (int i = 0; i < windows; i++)
        draw_window(display, (Rect){area.x + i * (width + 2), area.y, width, rows}, game, view,
                    (view->seat + i) % game->tank_count);
    draw_footer(canvas, (Rect){area.x - 1, area.y + area.height - 1, area.width + 1, 1}, view,
                INK_BLACK);
}

/* A bitmap shows as much of the world as text would in the same window. */
void tunneler_draw(const void *state, const View *view, Canvas *canvas)
{
    const Tunneler *game = state;
    int columns = view->options.split && canvas->width >= 2 * (VIEW_WIDTH + 1)
                      ? 2 * (VIEW_WIDTH + 2)
                      : VIEW_WIDTH + 4;
    Rect cells = sprite_layer_fit(
        canvas, columns,
        clamp_int(canvas->height, LEAST_BITMAP_ROWS, VIEW_HEIGHT / 2 + PANEL_ROWS));
    Display display = {.canvas = canvas};
    if (cells.width)
        display = (Display){.canvas = sprite_layer_begin(canvas, cells),
                            .sprite_layer = canvas->sprite_layer};
    if (game->over || view->progress.closing || view->options.whole_map)
        draw_overview(game, view, display.canvas, display.sprite_layer);
    else
        draw_windows(&display, game, view);
    if (display.sprite_layer)
        place_small_text(canvas);
}
