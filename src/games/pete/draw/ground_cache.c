/* Draws the surface and the ground in characters. Very little of either changes between pictures,
 * so the whole mine is kept on a canvas of its own, and only the cells that change are redrawn. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

#include <string.h>

/* Everything, apart from the ground itself, that decides how the mine looks. */
typedef struct {
    DisplayMode display;
    Scale scale;
    int step_of_day;
    int extra_sky; /* rows above the mine's top */
} Look;

typedef struct {
    Look look;
    uint8_t ground[MINE_ROWS][MINE_COLUMNS]; /* as it was in the last picture */
    bool is_drawn[MINE_ROWS][MINE_COLUMNS];
    Cell cells[];
} GroundCache;

static bool same_look(const Look *a, const Look *b)
{
    return display_modes_equal(&a->display, &b->display) && a->scale == b->scale &&
           a->step_of_day == b->step_of_day && a->extra_sky == b->extra_sky;
}

/* A cell's look depends on the cells above and below it. */
static void forget_changed_cells(GroundCache *cache, const Mine *mine)
{
    for (int row = SURFACE_ROWS; row < MINE_ROWS; row++) {
        if (memcmp(cache->ground[row], mine->ground[row], MINE_COLUMNS) == 0)
            continue;
        for (int column = 0; column < MINE_COLUMNS; column++) {
            if (cache->ground[row][column] == mine->ground[row][column])
                continue;
            cache->ground[row][column] = mine->ground[row][column];
            for (int near = row - 1; near <= min_int(row + 1, MINE_ROWS - 1); near++)
                cache->is_drawn[near][column] = false;
        }
    }
}

/* Says whether a cell's look can change while its kind of ground stays the same. */
static bool is_animated(const Mine *mine, Place place)
{
    Ground ground = ground_at(mine, place);
    return ground == GROUND_STICK || ground == GROUND_EXPLOSION ||
           (ground >= GROUND_FILLING && ground < GROUND_BRIMMING) ||
           same_place(place, mine->pete.cell) || same_place(place, (Place){SHAFT, BOTTOM_ROW + 1});
}

static void draw_missing_cells(GroundCache *cache, const MineViewport *whole, const Pete *game,
                               int first_column, int last_column)
{
    cache->is_drawn[game->mine.pete.cell.row][game->mine.pete.cell.column] = false;
    for (int row = SURFACE_ROWS; row < MINE_ROWS; row++)
        for (int column = first_column; column <= last_column; column++) {
            if (cache->is_drawn[row][column])
                continue;
            Place place = {(int8_t)column, (int8_t)row};
            if (whole->scale == SCALE_HALF_BLOCKS)
                draw_half_block_ground(whole, game, place);
            else
                draw_glyph_ground(whole, game, place);
            cache->is_drawn[row][column] = !is_animated(&game->mine, place);
        }
}

void draw_surface_and_ground(const MineViewport *viewport, const Pete *game)
{
    int scale = (int)viewport->scale;
    Look look = {viewport->canvas->display, viewport->scale, day_step(&game->mine),
                 max_int(viewport->y - viewport->window.y, 0)};
    Canvas canvas = {.width = MINE_COLUMNS * scale,
                     .height = look.extra_sky + MINE_ROWS * viewport_cell_height(viewport),
                     .display = look.display};
    size_t cells = (size_t)canvas.width * (size_t)canvas.height;
    GroundCache *cache = canvas_cache(viewport->canvas, sizeof *cache + cells * sizeof(Cell));
    canvas.cells = cache->cells;
    canvas_unclip(&canvas);

    MineViewport whole = *viewport;
    whole.canvas = &canvas;
    whole.window = canvas_bounds(&canvas);
    whole.x = 0;
    whole.y = look.extra_sky;
    if (!same_look(&cache->look, &look)) {
        *cache = (GroundCache){.look = look};
        canvas_clear(&canvas);
        draw_surface(&whole, look.step_of_day);
    }
    int left = viewport->window.x - viewport->x;
    forget_changed_cells(cache, &game->mine);
    draw_missing_cells(cache, &whole, game, left / scale,
                       min_int((left + viewport->window.width - 1) / scale, MINE_COLUMNS - 1));
    canvas_paste(viewport->canvas, viewport->x, viewport->y - look.extra_sky, &canvas);
}
