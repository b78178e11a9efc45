/* Draws other Petes in the same mine: a recorded try, or the other players in a race. */
#include "games/pete/draw/picture.h"

static void add_ghost(Ghosts *ghosts, const Pete *game, char badge)
{
    if (!game || game->phase != PHASE_PLAY)
        return;
    ghosts->all[ghosts->count].game = game;
    ghosts->all[ghosts->count++].badge = badge;
}

Ghosts ghosts_in_view(const View *view)
{
    Ghosts ghosts = {0};
    add_ghost(&ghosts, view->rivals.ghost_race.ghost, 0);
    for (int i = 0; i < view->rivals.live_race.count; i++)
        add_ghost(&ghosts, view->rivals.live_race.rivals[i].state,
                  view->rivals.live_race.rivals[i].badge);
    return ghosts;
}

void draw_badges(const MineViewport *viewport, const View *view)
{
    Ghosts ghosts = ghosts_in_view(view);
    for (int i = 0; i < ghosts.count; i++) {
        const Figure *pete = &ghosts.all[i].game->mine.pete;
        if (ghosts.all[i].badge)
            canvas_mark(viewport->canvas, viewport->x + figure_character(pete, viewport->scale) + 1,
                        viewport->y +
                            figure_y(pete) * viewport_cell_height(viewport) / STEPS_A_MOVE - 1,
                        (uint8_t)ghosts.all[i].badge, INK_WHITE);
    }
}

void draw_ghosts(const MineViewport *viewport, const View *view)
{
    Ghosts ghosts = ghosts_in_view(view);
    for (int i = 0; i < ghosts.count; i++)
        if (viewport->scale == SCALE_HALF_BLOCKS)
            draw_half_block_ghost(viewport, &ghosts.all[i].game->mine.pete);
        else
            draw_glyph_ghost(viewport, &ghosts.all[i].game->mine.pete, ghosts.all[i].badge);
    if (viewport->scale == SCALE_HALF_BLOCKS)
        draw_badges(viewport, view);
}
