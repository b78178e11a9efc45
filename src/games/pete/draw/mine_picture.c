/* Draws the mine in characters, at any scale. */
#include "games/pete/draw/picture.h"

void draw_mine(const MineViewport *viewport, const Pete *game, const View *view)
{
    int scale = (int)viewport->scale;
    canvas_clip(viewport->canvas, viewport->window);
    draw_surface_and_ground(viewport, game);
    for (int i = 0; i < game->goodie_count; i++) {
        Goodie goodie = game->goodies[i];
        int x = viewport->x + goodie.cell.column * scale;
        bool is_near = x > viewport->window.x - goodie_shapes[SIZE_LARGE].width * scale &&
                       x < viewport->window.x + viewport->window.width;
        if (!goodie.collected && is_near)
            draw_goodie(viewport->canvas, viewport->scale, x,
                        viewport->y + goodie.cell.row * viewport_cell_height(viewport),
                        i == game->mine.face ? FACE : goodie.kind);
    }
    draw_dirt(viewport, &game->mine);
    draw_points(viewport, game, view);
    if (view->options.insight)
        draw_chase_arrows(viewport, game, view->options.insight - 1);
    if (!view->options.is_scenery)
        draw_pointers(viewport, game);
    draw_ghosts(viewport, view);
    if (scale == SCALE_HALF_BLOCKS)
        draw_half_block_figures(viewport, game);
    else
        draw_glyph_figures(viewport, game);
    canvas_unclip(viewport->canvas);
}

/* Draws the whole mine in a window that is too narrow for it. Where several columns share a
 * character, the most important is shown, and plain earth is the least important. */
void draw_squeezed_mine(const MineViewport *viewport, const Pete *game, const View *view)
{
    Canvas whole = {.display = viewport->canvas->display};
    canvas_resize(&whole, MINE_COLUMNS, MINE_ROWS);
    draw_mine(&(MineViewport){&whole, SCALE_NARROW, canvas_bounds(&whole), 0, 0, viewport->light},
              game, view);
    canvas_clip(viewport->canvas, viewport->window);
    canvas_fill(viewport->canvas, viewport->window, ' ', canvas_cell(&whole, 0, 0)->style);
    for (int row = 0; row < MINE_ROWS; row++) {
        int best[MINE_COLUMNS] = {0};
        for (int column = 0; column < MINE_COLUMNS; column++) {
            int x = column * viewport->window.width / MINE_COLUMNS;
            Cell cell = *canvas_cell(&whole, column, row);
            Ground ground = game->mine.ground[row][column];
            bool pete = same_place(game->mine.pete.cell, (Place){(int8_t)column, (int8_t)row});
            int interest = pete ? 4 : ground <= GROUND_EARTH ? 1 : cell.glyph == ' ' ? 2 : 3;
            if (interest > best[x]) {
                best[x] = interest;
                canvas_put(viewport->canvas, viewport->window.x + x, viewport->y + row, cell.glyph,
                           cell.style);
            }
        }
    }
    canvas_unclip(viewport->canvas);
    canvas_free(&whole);
}
