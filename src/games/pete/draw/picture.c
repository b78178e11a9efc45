/* Draws Pete's screen, in text or as a bitmap. A bitmap's words are laid out as they are at two
 * characters a cell, which matches the width of the small font. */
#include "base/numbers.h"
#include "games/pete/draw/bitmap/bitmap.h"
#include "games/pete/draw/layout.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>

enum { BITMAP_ROWS = 24 };

static MineViewport viewport_for(const PictureLayout *layout, const Pete *game, const View *view,
                                 Canvas *canvas)
{
    Rect window = layout->window;
    int left = view->options.whole_map ? 0 : camera_in_characters(game, view, layout->scale);
    int top = camera_top_in_characters(game, view, window.height, layout->scale);
    return (MineViewport){canvas,          layout->scale,  window,
                          window.x - left, window.y - top, light_in(&game->mine)};
}

static void draw_in_pixels(const MineViewport *viewport, const Pete *game, const View *view)
{
    Canvas *canvas = viewport->canvas;
    Rect window = in_pixels(viewport->window);
    int left = view->options.whole_map ? 0 : camera_in_pixels(game, view);
    int top = camera_top_in_pixels(game, view, viewport->window.height);
    place_mine(viewport, window.x - left, window.y - top, game, view);
    canvas_clip(canvas, viewport->window);
    draw_badges(viewport, view);
    draw_points(viewport, game, view);
    if (view->options.insight)
        draw_chase_arrows(viewport, game, view->options.insight - 1);
    draw_pointers(viewport, game);
    /* Small text lies over every sprite, and must not hide Pete. */
    canvas_fill(canvas, pete_area(viewport, game), ' ', (Style){INK_WHITE, INK_CLEAR});
    canvas_unclip(canvas);
}

static void draw_in_text(const MineViewport *viewport, const Pete *game, const View *view)
{
    Canvas *canvas = viewport->canvas;
    if (view->options.whole_map && viewport->window.width < MINE_COLUMNS)
        draw_squeezed_mine(viewport, game, view);
    else
        draw_mine(viewport, game, view);
    canvas->scrolling = viewport->window;
    canvas->scrolled_to = viewport->window.x - viewport->x;
    canvas->scrolled_down = viewport->window.y - viewport->y;
}

static void draw_screen(const Pete *game, const Pete *settled, const View *view, Canvas *canvas)
{
    PictureLayout layout = lay_out_picture(canvas, &view->options);
    MineViewport viewport = viewport_for(&layout, game, view, canvas);
    if (sprites_under(canvas))
        draw_in_pixels(&viewport, game, view);
    else
        draw_in_text(&viewport, game, view);
    canvas->player_area = pete_area(&viewport, game);
    if (!view->options.whole_map)
        draw_edges(&viewport, layout.frame, game);
    if (layout.map.height > 0)
        draw_small_map(canvas, layout.map, layout.map_is_in_sky, game, view);
    if (layout.panel.height > 0)
        draw_panel(canvas, &layout, settled, view);
    draw_status(canvas, &layout, settled, view);
    draw_notices(&viewport, &layout, settled, view);
    canvas->spare_row = canvas->hint_area.width ? 0 : layout.keys.y;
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
    Canvas *small_text = sprite_layer_begin(canvas, canvas_bounds(canvas), SCALE_WIDE * columns + 2,
                                            min_int(canvas->height, BITMAP_ROWS));
    draw_screen(game, settled, view, small_text ? small_text : canvas);
    if (small_text)
        place_small_text(canvas);
    free(still_alive);
}
