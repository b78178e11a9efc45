/* Lays out Pete's screen: the surface, the mine, and the status line. */
#include "games/pete/picture.h"
#include "base/numbers.h"
#include "games/pete/rules.h"

#include <stdlib.h>

enum { PIXELS_LEAST_HEIGHT = 45, LEAST_SIDE_WIDTH = 30, HALF_MAP_WIDTH = 46 };

typedef struct {
    Stage stage;
    Rect map, figures; /* in the spare room, or empty */
} Screen;

static Scale scale_for(const Canvas *canvas, int columns)
{
    if (canvas->look.utf8 && canvas->width >= columns * SCALE_PIXELS &&
        canvas->height >= PIXELS_LEAST_HEIGHT)
        return SCALE_PIXELS;
    return canvas->width >= columns * SCALE_WIDE + 2 ? SCALE_WIDE : SCALE_NARROW;
}

/* The top of the sky gives way when the window is short. A column is kept for the gauge, and any
 * room beside or below goes to the small map. */
static Screen lay_out(const Pete *game, const View *view, Canvas *canvas)
{
    int columns = view->whole_map ? MINE_COLUMNS : VIEW_COLUMNS;
    Screen screen = {.stage = {.canvas = canvas, .scale = scale_for(canvas, columns)}};
    Stage *stage = &screen.stage;
    int full_height = MINE_ROWS * stage_cell_height(stage);
    int width = min_int(columns * (int)stage->scale, canvas->width - !view->whole_map);
    int height = min_int(full_height + 1, canvas->height);
    int spare = view->whole_map ? 0 : canvas->width - width - 2;
    int side = spare >= WIDEST_SMALL_MAP   ? WIDEST_SMALL_MAP
               : spare >= LEAST_SIDE_WIDTH ? min_int(spare, HALF_MAP_WIDTH)
                                           : 0;
    bool below = !side && !view->whole_map && canvas->height - height >= SMALL_MAP_HEIGHT;
    Rect all = canvas_centred(canvas, width + (side ? side + 2 : 0),
                              height + (below ? SMALL_MAP_HEIGHT : 0));
    stage->window = (Rect){all.x, all.y, width, height - 1};
    stage->x = all.x - (view->whole_map ? 0 : camera_in_characters(game, view, stage->scale));
    stage->y = all.y + stage->window.height - full_height;
    if (side) {
        screen.map = (Rect){all.x + width + 2, all.y, side, SMALL_MAP_HEIGHT};
        screen.figures = (Rect){screen.map.x + 1, all.y + SMALL_MAP_HEIGHT + 1,
                                min_int(side, HALF_MAP_WIDTH) - 2, height - SMALL_MAP_HEIGHT - 1};
    } else if (below) {
        int map_width = min_int(width, WIDEST_SMALL_MAP);
        screen.map =
            (Rect){all.x + (width - map_width) / 2, all.y + height, map_width, SMALL_MAP_HEIGHT};
    }
    return screen;
}

/* Over the half of the mine that Pete is not in. */
static Rect place_for_map(const Stage *stage, const Pete *game)
{
    Rect window = stage->window;
    int width = min_int(window.width,
                        window.width >= 3 * HALF_MAP_WIDTH ? WIDEST_SMALL_MAP : HALF_MAP_WIDTH);
    bool pete_is_high = game->mine.pete.cell.row <= MINE_ROWS / 2 - (stage->scale != SCALE_PIXELS);
    return (Rect){window.x + (window.width - width) / 2,
                  pete_is_high ? window.y + window.height - 1 - SMALL_MAP_HEIGHT : window.y, width,
                  SMALL_MAP_HEIGHT};
}

static void draw_mine(const Stage *stage, const Pete *game, const View *view)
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
    if (view->insight)
        draw_insight(stage, game, view->insight - 1);
    const Pete *ghost = view->race.ghost;
    if (ghost && ghost->phase == PHASE_PLAY && scale == SCALE_PIXELS)
        draw_pixel_ghost(stage, &ghost->mine.pete);
    else if (ghost && ghost->phase == PHASE_PLAY)
        draw_glyph_pete(stage, &ghost->mine.pete, true);
    (scale == SCALE_PIXELS ? draw_pixel_figures : draw_glyph_figures)(stage, game);
    draw_pointers(stage, game);
    canvas_unclip(stage->canvas);
}

/* The whole mine in a window too narrow for it. Columns are left out evenly, but of those that
 * share a character, one that shows something is kept before plain earth. */
static void draw_squeezed_mine(const Stage *stage, const Pete *game, const View *view)
{
    Canvas whole = {.look = stage->canvas->look};
    canvas_resize(&whole, MINE_COLUMNS, MINE_ROWS);
    draw_mine(&(Stage){&whole, SCALE_NARROW, canvas_bounds(&whole), 0, 0}, game, view);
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

void pete_draw(const void *state, const View *view, Canvas *canvas)
{
    const Pete *game = state, *settled = view->settled ? view->settled : state;
    Screen screen = lay_out(game, view, canvas);
    const Stage *stage = &screen.stage;
    /* A late key may yet save him, so he is not seen to die until that is final. */
    Pete *spared =
        game->phase == PHASE_DYING && settled->phase == PHASE_PLAY ? pete_copy(game) : NULL;
    if (spared)
        spared->phase = PHASE_PLAY;
    if (view->whole_map && stage->window.width < MINE_COLUMNS)
        draw_squeezed_mine(stage, game, view);
    else
        draw_mine(stage, spared ? spared : game, view);
    free(spared);
    draw_gauge(stage, &game->mine, stage->window.x + stage->window.width);
    if (screen.map.width)
        draw_small_map(canvas, screen.map, game, view);
    else if (view->small_map && !view->whole_map)
        draw_small_map(canvas, place_for_map(stage, game), game, view);
    if (screen.figures.width)
        draw_figures_beside(canvas, screen.figures, settled, view);
    draw_notices(stage, settled, view);
    draw_status(stage, settled, view);
    canvas->scrolling = stage->window;
    canvas->scrolled_to = stage->window.x - stage->x;
}
