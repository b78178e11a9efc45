/* The mine in characters, at any scale. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

void draw_mine(const MineViewport *stage, const Pete *game, const View *view)
{
    int scale = (int)stage->scale;
    int first = (stage->window.x - stage->x) / scale;
    int last =
        min_int((stage->window.x + stage->window.width - 1 - stage->x) / scale, MINE_COLUMNS - 1);
    canvas_clip(stage->canvas, stage->window);
    draw_surface(stage, day_step(&game->mine));
    for (int row = SURFACE_ROWS; row < MINE_ROWS; row++)
        for (int column = first; column <= last; column++)
            (scale == SCALE_PIXELS ? draw_pixel_ground : draw_glyph_ground)(
                stage, game, (Place){(int8_t)column, (int8_t)row});
    for (int i = 0; i < game->goodie_count; i++) {
        Goodie goodie = game->goodies[i];
        if (!goodie.collected)
            draw_goodie(stage->canvas, stage->scale, stage->x + goodie.cell.column * scale,
                        stage->y + goodie.cell.row * stage_cell_height(stage),
                        i == game->mine.face ? FACE : goodie.kind);
    }
    draw_dirt(stage, &game->mine);
    draw_points(stage, game, view);
    if (view->insight)
        draw_insight(stage, game, view->insight - 1);
    draw_ghosts(stage, view);
    (scale == SCALE_PIXELS ? draw_pixel_figures : draw_glyph_figures)(stage, game);
    draw_pointers(stage, game);
    canvas_unclip(stage->canvas);
}

/* The whole mine in a window too narrow for it. Columns are left out evenly, but of those that
 * share a character, one that shows something is kept before plain earth. */
void draw_squeezed_mine(const MineViewport *stage, const Pete *game, const View *view)
{
    Canvas whole = {.display = stage->canvas->display};
    canvas_resize(&whole, MINE_COLUMNS, MINE_ROWS);
    draw_mine(&(MineViewport){&whole, SCALE_NARROW, canvas_bounds(&whole), 0, 0, stage->light},
              game, view);
    for (int row = stage->window.y - stage->y; row < MINE_ROWS; row++) {
        int best[MINE_COLUMNS] = {0};
        for (int column = 0; column < MINE_COLUMNS; column++) {
            int x = column * stage->window.width / MINE_COLUMNS;
            Cell cell = *canvas_cell(&whole, column, row);
            Ground ground = game->mine.ground[row][column];
            bool pete = same_place(game->mine.pete.cell, (Place){(int8_t)column, (int8_t)row});
            int interest = pete ? 4 : ground <= GROUND_EARTH ? 1 : cell.glyph == ' ' ? 2 : 3;
            if (interest > best[x]) {
                best[x] = interest;
                canvas_put(stage->canvas, stage->window.x + x, stage->y + row, cell.glyph,
                           cell.style);
            }
        }
    }
    canvas_free(&whole);
}
