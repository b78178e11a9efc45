/* Scrolls the view at Pete's own speed once he nears its edge. A low window also
 * follows him up and down. Positions are in quarter cells. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"
#include "games/pete/draw/picture_memory.h"

enum {
    FIRST_CAMERA = 26 * STEPS_A_MOVE,
    LAST_CAMERA = (MINE_COLUMNS - VIEW_COLUMNS) * STEPS_A_MOVE,
    CENTRE = VIEW_COLUMNS / 2 * STEPS_A_MOVE,
    SLACK = CENTRE - 10 * STEPS_A_MOVE, /* how far Pete may go from the centre without scrolling */
    MOST_LEAD = 2 * STEPS_A_MOVE,
    STILL_ROWS = BOTTOM_ROW, /* a window of so many rows loses only the top of the sky */
};

void move_camera(const Pete *game, View *view)
{
    if (!view->camera.placed || game->mine.clock == 0) {
        view->camera.position = FIRST_CAMERA;
        view->camera.sliding = 0;
    }
    int off_centre = figure_x(&game->mine.pete) - view->camera.position - CENTRE;
    if (off_centre < -SLACK || off_centre > SLACK)
        view->camera.sliding = sign_of(off_centre);
    if (!view->camera.placed) {
        view->camera.position += view->camera.sliding ? off_centre : 0;
        view->camera.sliding = 0;
    } else if (sign_of(off_centre) != view->camera.sliding) {
        view->camera.sliding = 0;
    } else if (game->phase == PHASE_PLAY && pete_steps_at(game, game->mine.clock)) {
        view->camera.position += view->camera.sliding;
    }
    if (view->camera.position <= 0 || view->camera.position >= LAST_CAMERA)
        view->camera.sliding = 0;
    view->camera.position = clamp_int(view->camera.position, 0, LAST_CAMERA);
}

int camera_in_characters(const Pete *game, const View *view, Scale scale)
{
    int quarters = STEPS_A_MOVE / (int)scale;
    const Figure *pete = &game->mine.pete;
    if (!view->camera.sliding || !pete->moving || way_across(pete->way) != view->camera.sliding)
        return view->camera.position / quarters;
    /* If the camera and Pete were rounded separately, they would move in different frames, and he
     * would seem to shake. */
    return clamp_int(figure_character(pete, scale) -
                         (figure_x(pete) - view->camera.position) / quarters,
                     0, LAST_CAMERA / quarters);
}

int camera_in_pixels(const Pete *game, const View *view)
{
    return view->camera.position * CELL_PIXELS / STEPS_A_MOVE +
           (is_between_steps(game) ? view->camera.sliding : 0);
}

int next_camera_lead(const Pete *game, int lead)
{
    const Figure *pete = &game->mine.pete;
    if (game->phase != PHASE_PLAY || !pete->moving || !pete_steps_at(game, game->mine.clock))
        return lead;
    if (way_across(pete->way))
        return lead - sign_of(lead);
    return clamp_int(lead + way_down(pete->way), -MOST_LEAD, MOST_LEAD);
}

/* `pete_y`, `cell`, `height` and the result are all in characters, or all in pixels. */
static int camera_top(const View *view, int pete_y, int cell, int height, int mine_rows)
{
    int lowest = mine_rows * cell - height;
    if (height >= STILL_ROWS * cell)
        return lowest;
    int lead = picture_memory_of(view).camera_lead * cell / STEPS_A_MOVE;
    return clamp_int(pete_y + lead - (height - cell) / 2, 0, lowest);
}

int camera_top_in_characters(const Pete *game, const View *view, int rows, Scale scale)
{
    int pete_y = pete_area(&(MineViewport){.scale = scale}, game).y;
    return camera_top(view, pete_y, scale_cell_height(scale), rows, rows_shown(rows, scale));
}

int camera_top_in_pixels(const Pete *game, const View *view, int rows)
{
    Figure pete = pete_as_shown(game);
    int ahead = pete.moving && is_between_steps(game) ? way_down(pete.way) : 0;
    return camera_top(view, figure_y(&pete) * CELL_PIXELS / STEPS_A_MOVE + ahead, CELL_PIXELS,
                      rows * CELL_PIXELS, rows_shown(rows, SCALE_WIDE));
}
