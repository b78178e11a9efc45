/* Lays out Pete's screen: the surface, the mine, and the status line. */
#include "games/pete/draw/picture.h"
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>

enum { PIXELS_LEAST_HEIGHT = 45, LEAST_SIDE_WIDTH = 30, HALF_MAP_WIDTH = 46 };

typedef struct {
    MineViewport viewport;
    Rect map, side_panel; /* these use any spare room, and are otherwise empty */
} Screen;

static Scale scale_for(const Canvas *canvas, int columns)
{
    if (canvas->display.utf8 && canvas->width >= columns * SCALE_HALF_BLOCKS &&
        canvas->height >= PIXELS_LEAST_HEIGHT)
        return SCALE_HALF_BLOCKS;
    return canvas->width >= columns * SCALE_WIDE + 2 ? SCALE_WIDE : SCALE_NARROW;
}

/* Places a picture of some size in the window. Any room beside or below goes to the small map. */
static Rect share_room(const Canvas *canvas, int width, int height, const View *view,
                       Screen *screen)
{
    int spare = view->options.whole_map ? 0 : canvas->width - width - 2;
    int side = spare >= WIDEST_SMALL_MAP   ? WIDEST_SMALL_MAP
               : spare >= LEAST_SIDE_WIDTH ? min_int(spare, HALF_MAP_WIDTH)
                                           : 0;
    bool below = !side && !view->options.whole_map && canvas->height - height >= SMALL_MAP_HEIGHT;
    Rect all = canvas_centred(canvas, width + (side ? side + 2 : 0),
                              height + (below ? SMALL_MAP_HEIGHT : 0));
    if (side) {
        screen->map = (Rect){all.x + width + 2, all.y, side, SMALL_MAP_HEIGHT};
        screen->side_panel =
            (Rect){screen->map.x + 1, all.y + SMALL_MAP_HEIGHT + 1,
                   min_int(side, HALF_MAP_WIDTH) - 2, height - SMALL_MAP_HEIGHT - 1};
    } else if (below) {
        int map_width = min_int(width, WIDEST_SMALL_MAP);
        screen->map =
            (Rect){all.x + (width - map_width) / 2, all.y + height, map_width, SMALL_MAP_HEIGHT};
    }
    return (Rect){all.x, all.y, width, height};
}

/* Lays out the screen. A short window loses the top of the sky. One column is kept for the
 * gauge. */
static Screen lay_out(const Pete *game, const View *view, Canvas *canvas)
{
    int columns = view->options.whole_map ? MINE_COLUMNS : VIEW_COLUMNS;
    Screen screen = {.viewport = {.canvas = canvas,
                                  .scale = scale_for(canvas, columns),
                                  .light = light_in(&game->mine)}};
    MineViewport *viewport = &screen.viewport;
    int full_height = MINE_ROWS * viewport_cell_height(viewport);
    int width = min_int(columns * (int)viewport->scale, canvas->width - !view->options.whole_map);
    viewport->window =
        share_room(canvas, width, min_int(full_height + 1, canvas->height), view, &screen);
    viewport->window.height--;
    viewport->x = viewport->window.x -
                  (view->options.whole_map ? 0 : camera_in_characters(game, view, viewport->scale));
    viewport->y = viewport->window.y + viewport->window.height - full_height;
    return screen;
}

/* Places the small map over the half of the mine that Pete is not in. */
static Rect place_for_map(const MineViewport *viewport, const Pete *game)
{
    Rect window = viewport->window;
    int width = min_int(window.width,
                        window.width >= 3 * HALF_MAP_WIDTH ? WIDEST_SMALL_MAP : HALF_MAP_WIDTH);
    bool pete_is_high =
        game->mine.pete.cell.row <= MINE_ROWS / 2 - (viewport->scale != SCALE_HALF_BLOCKS);
    return (Rect){window.x + (window.width - width) / 2,
                  pete_is_high ? window.y + window.height - 1 - SMALL_MAP_HEIGHT : window.y, width,
                  SMALL_MAP_HEIGHT};
}

static void draw_spare_room(const Screen *screen, Canvas *canvas, const Pete *game,
                            const Pete *settled, const View *view)
{
    if (screen->map.width)
        draw_small_map(canvas, screen->map, game, view);
    else if (view->options.small_map && !view->options.whole_map)
        draw_small_map(screen->viewport.canvas, place_for_map(&screen->viewport, game), game, view);
    if (screen->side_panel.width)
        draw_side_panel(canvas, screen->side_panel, settled, view);
}

/* Draws the mine as a bitmap. Its words are laid out as at two characters a cell, which matches the
 * width of the small font. */
static Screen draw_bitmap(const Pete *game, const View *view, Canvas *canvas, Rect cells)
{
    Screen around = {0};
    cells = share_room(canvas, cells.width, cells.height, view, &around);
    Screen screen = lay_out(game, view, sprite_layer_begin(canvas, cells));
    const MineViewport *viewport = &screen.viewport;
    SpriteLayer *sprite_layer = canvas->sprite_layer;
    sprite_layer->clip = (Rect){LETTER_WIDTH * viewport->window.x, 0,
                                LETTER_WIDTH * viewport->window.width, MINE_ROWS * CELL_PIXELS};
    BitmapViewport bitmap = {sprite_layer,
                             sprite_layer->clip.x -
                                 (view->options.whole_map ? 0 : camera_in_pixels(game, view)),
                             0, viewport->light};
    place_sky(&bitmap, day_step(&game->mine));
    place_ground(&bitmap, game);
    Ghosts ghosts = ghosts_in_view(view);
    place_figures(&bitmap, game, &ghosts, flicker_of(viewport, &game->mine));
    canvas_clip(viewport->canvas, viewport->window);
    draw_badges(viewport, view);
    draw_points(viewport, game, view);
    if (view->options.insight)
        draw_chase_arrows(viewport, game, view->options.insight - 1);
    draw_pointers(viewport, game);
    canvas_unclip(viewport->canvas);
    around.viewport = *viewport;
    return around;
}

static Screen draw_text(const Pete *game, const View *view, Canvas *canvas)
{
    Screen screen = lay_out(game, view, canvas);
    const MineViewport *viewport = &screen.viewport;
    if (view->options.whole_map && viewport->window.width < MINE_COLUMNS)
        draw_squeezed_mine(viewport, game, view);
    else
        draw_mine(viewport, game, view);
    canvas->scrolling = viewport->window;
    canvas->scrolled_to = viewport->window.x - viewport->x;
    return screen;
}

void pete_draw(const void *state, const View *view, Canvas *canvas)
{
    const Pete *game = state, *settled = view->progress.settled ? view->progress.settled : state;
    /* A key that arrives late may still save Pete, so he is not shown dying until that is final. */
    Pete *still_alive =
        game->phase == PHASE_DYING && settled->phase == PHASE_PLAY ? pete_copy(game) : NULL;
    if (still_alive) {
        still_alive->phase = PHASE_PLAY;
        game = still_alive;
    }
    int columns = view->options.whole_map ? MINE_COLUMNS : VIEW_COLUMNS;
    Rect cells = sprite_layer_fit(canvas, SCALE_WIDE * columns + 2, MINE_ROWS + 1);
    Screen screen =
        cells.width ? draw_bitmap(game, view, canvas, cells) : draw_text(game, view, canvas);
    const MineViewport *viewport = &screen.viewport;
    Figure pete = pete_as_shown(game);
    int height = viewport_cell_height(viewport);
    viewport->canvas->player_area =
        (Rect){viewport->x + figure_character(&pete, viewport->scale),
               viewport->y + pete.cell.row * height, (int)viewport->scale, height};
    draw_gauge(viewport, &game->mine, viewport->window.x + viewport->window.width);
    draw_spare_room(&screen, canvas, game, settled, view);
    draw_notices(viewport, settled, view);
    draw_status(viewport, settled, view);
    if (cells.width)
        place_small_text(canvas);
    free(still_alive);
}
