/* Places all the sprites of a mine, in the viewport's window. */
#include "games/pete/draw/bitmap/bitmap.h"

void place_mine(const MineViewport *viewport, int x, int y, const Pete *game, const View *view)
{
    BitmapViewport bitmap = {sprites_under(viewport->canvas), x, y, viewport->light};
    Ghosts ghosts = ghosts_in_view(view);
    bitmap.sprite_layer->clip = in_pixels(viewport->window);
    place_sky(&bitmap, day_step(&game->mine));
    place_ground(&bitmap, game);
    place_figures(&bitmap, game, &ghosts, flicker_of(viewport, &game->mine));
}
