/* Effects that are only drawn, and are no part of the rules: flying dirt, rising points, and Pete's
 * climb out. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"
#include "games/pete/draw/picture_memory.h"

#include <stdio.h>

enum { POINTS_FRAMES = 45, FRAMES_A_RISE = 15, CLIMB_FRAMES_A_STEP = 4 };

Light light_in(const Mine *mine)
{
    int step = day_step(mine);
    return is_night(step)                             ? LIGHT_NIGHT
           : is_night(step - 1) || is_night(step + 1) ? LIGHT_DUSK
                                                      : LIGHT_DAY;
}

int blast_age(const Mine *mine, const Stick *stick)
{
    int age = EXPLOSION_FRAMES - stick->timer;
    return ground_at(mine, stick->cell) == GROUND_EXPLOSION && age < DIRT_FRAMES ? age : -1;
}

Clod clod_at(int index, int age)
{
    static const struct {
        int8_t across, up;
    } throws[CLODS] = {{-14, 12}, {13, 16}, {-5, 24}, {6, 21}, {-10, 19}, {16, 7},
                       {-17, 4},  {9, 26},  {1, 15},  {-7, 8}, {10, 2},   {-2, 28}};
    return (Clod){throws[index].across * age / 24,
                  (age * age * 3 / 4 - throws[index].up * age) / 14};
}

bool is_floor_cracked(const Mine *mine)
{
    return mine->flood.begun || mine->ground[BOTTOM_ROW][SHAFT] == GROUND_EXPLOSION;
}

Figure pete_as_shown(const Pete *game)
{
    Figure pete = game->mine.pete;
    if (game->phase == PHASE_DYING || game->phase == PHASE_OVER)
        return (Figure){.cell = is_leaving(&pete) ? cell_left_behind(&pete) : pete.cell,
                        .way = pete.way};
    if (game->phase == PHASE_PLAY)
        return pete;
    int steps = game->pause / CLIMB_FRAMES_A_STEP, row = TOP_ROW - 1 - steps / STEPS_A_MOVE;
    if (row < SURFACE_ROWS - 1)
        return (Figure){.cell = {SHAFT, SURFACE_ROWS - 1}, .way = WAY_DOWN};
    return (Figure){{SHAFT, (int8_t)row}, WAY_UP, (uint8_t)(steps % STEPS_A_MOVE), true};
}

Rect pete_area(const MineViewport *viewport, const Pete *game)
{
    Figure pete = pete_as_shown(game);
    int height = viewport_cell_height(viewport);
    int y = rounded_onwards(figure_y(&pete), STEPS_A_MOVE / height, way_down(pete.way));
    return (Rect){viewport->x + figure_character(&pete, viewport->scale), viewport->y + y,
                  (int)viewport->scale, height};
}

void draw_dirt(const MineViewport *viewport, const Mine *mine)
{
    static const Colour colours[] = {INK_SAND, INK_LEMON, INK_TAN};
    int scale = (int)viewport->scale, rows = viewport_cell_height(viewport);
    for (int i = 0; i < mine->sticks_lit && display_has_texture(&viewport->canvas->display); i++) {
        /* In text the dirt moves in larger steps and there is half as much, so that fewer bytes are
         * sent. */
        int age = blast_age(mine, &mine->sticks[i]);
        for (int index = 0; age >= 0 && index < CLODS / 2; index++) {
            Clod clod = clod_at(index, age / 6 * 6 + 5);
            int x = mine->sticks[i].cell.column * CELL_PIXELS + CELL_PIXELS / 2 + clod.x;
            int y = mine->sticks[i].cell.row * CELL_PIXELS + CELL_PIXELS / 2 + clod.y;
            canvas_mark(viewport->canvas, viewport->x + x * scale / CELL_PIXELS,
                        viewport->y + y * rows / CELL_PIXELS, age < DIRT_FRAMES / 2 ? U'•' : U'·',
                        colours[index % COUNT_OF(colours)]);
        }
    }
}

void draw_points(const MineViewport *viewport, const Pete *game, const View *view)
{
    Gain gain = picture_memory_of(view).gain;
    int age = (int)(game->mine.clock - gain.at);
    if (!gain.at || age >= POINTS_FRAMES || game->phase != PHASE_PLAY ||
        viewport->canvas->display.slow_link)
        return;
    char text[16];
    int length = snprintf(text, sizeof text, gain.doubles ? "x2" : "+%d", gain.points);
    int x = viewport->x + gain.place.column * (int)viewport->scale +
            ((int)viewport->scale - length) / 2;
    int y = viewport->y + gain.place.row * viewport_cell_height(viewport) - 1 - age / FRAMES_A_RISE;
    Rect pete = pete_area(viewport, game);
    Rect around_pete = {pete.x - 1, pete.y, pete.width + 2, pete.height};
    Rect overlap = rect_overlap(around_pete, (Rect){x, y, length, 1});
    if (overlap.width > 0 && overlap.height > 0)
        y = pete.y - 1;
    for (int i = 0; i < length; i++)
        canvas_mark(viewport->canvas, x + i, y, (uint8_t)text[i],
                    age < 2 * FRAMES_A_RISE ? INK_WHITE : INK_LEMON);
}
