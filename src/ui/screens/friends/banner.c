/* Gives the picture the window's whole width, and centres a column of text under it. */
#include "ui/screens/friends/banner.h"

#include "base/numbers.h"
#include "games/game_info.h"
#include "ui/widgets/drawing.h"

enum { FEWEST_ROWS = 5, MOST_ROWS = 24, WIDEST_TEXT = 84 };

Rect banner_draw(const Game *game, Canvas *canvas, Rect body, int rows_needed)
{
    body.x += max_int(body.width - WIDEST_TEXT, 0) / 2;
    body.width = min_int(body.width, WIDEST_TEXT);
    int rows = min_int(body.height - rows_needed, MOST_ROWS);
    if (rows < FEWEST_ROWS)
        return body;
    Rect picture = {0, 1, canvas->width, body.y + rows - 2}; /* it begins just under the title */
    canvas_clip(canvas, picture);
    game->info->draw_poster(game, &(Poster){0}, canvas, picture);
    canvas_unclip(canvas);
    return rows_after(body, rows);
}
