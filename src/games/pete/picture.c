/* Lays out Pete's screen: the surface, the mine, and the status line. */
#include "games/pete/picture.h"
#include "base/numbers.h"

#include <stdio.h>

enum { PIXELS_LEAST_HEIGHT = 45, STATUS_WIDTH = 78 };

static Scale scale_for(const Canvas *canvas, int columns)
{
    if (canvas->look.utf8 && canvas->width >= columns * SCALE_PIXELS &&
        canvas->height >= PIXELS_LEAST_HEIGHT)
        return SCALE_PIXELS;
    return canvas->width >= columns * SCALE_WIDE + 2 ? SCALE_WIDE : SCALE_NARROW;
}

/* The top of the sky gives way when the window is short. */
static Stage set_stage(const Pete *game, const View *view, Canvas *canvas)
{
    int columns = view->whole_map ? MINE_COLUMNS : VIEW_COLUMNS;
    Stage stage = {.canvas = canvas, .scale = scale_for(canvas, columns)};
    int full_height = MINE_ROWS * stage_cell_height(&stage);
    int width = min_int(columns * (int)stage.scale, canvas->width);
    stage.window = canvas_centred(canvas, width, min_int(full_height + 1, canvas->height));
    stage.window.height--;
    stage.x =
        stage.window.x - (view->whole_map ? 0 : camera_in_characters(game, view, stage.scale));
    stage.y = stage.window.y + stage.window.height - full_height;
    return stage;
}

static void draw_mine(const Stage *stage, const Pete *game)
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
    (scale == SCALE_PIXELS ? draw_pixel_figures : draw_glyph_figures)(stage, game);
    canvas_unclip(stage->canvas);
}

/* The whole mine in a window too narrow for it. Columns are left out evenly, but of those that
 * share a character, one that shows something is kept before plain earth. */
static void draw_squeezed_mine(const Stage *stage, const Pete *game)
{
    Canvas whole = {.look = stage->canvas->look};
    canvas_resize(&whole, MINE_COLUMNS, MINE_ROWS);
    draw_mine(&(Stage){&whole, SCALE_NARROW, canvas_bounds(&whole), 0, 0}, game);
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

/* How many goodies are left, and how many of them lie to each side of Pete. */
static void draw_goodies_left(Canvas *canvas, int x, int y, const Pete *game, bool roomy)
{
    Style plain = {INK_GOLD, roomy ? INK_BLACK : INK_WALL};
    if (game->mine.goodies_left == 0) {
        canvas_text(canvas, x, y, (Style){INK_LIME, plain.paper},
                    roomy ? "▲ UP THE SHAFT! ▲" : "▲ GO UP!");
        return;
    }
    int left = 0;
    for (int i = 0; i < game->goodie_count; i++)
        left += !game->goodies[i].collected &&
                game->goodies[i].cell.column < game->mine.pete.cell.column;
    if (roomy)
        x = draw_counter(canvas, x, y, "GOODIES", game->mine.goodies_left, 3);
    x = canvas_printf(canvas, x, y, plain, roomy ? "◄%-2d %2d►" : "◄%d $ %d►", left,
                      game->mine.goodies_left - left);
    if (game->mine.doubled)
        canvas_text(canvas, x + 1, y, (Style){INK_PINK, plain.paper}, "x2");
}

static void draw_status(const Stage *stage, const Pete *game, const View *view)
{
    Canvas *canvas = stage->canvas;
    Rect wall = {stage->window.x, stage->window.y + stage->window.height - 1, stage->window.width,
                 1};
    bool roomy = wall.width >= STATUS_WIDTH;
    int gap = roomy ? 2 : 1;
    int x = roomy ? wall.x + (wall.width - STATUS_WIDTH) / 2 + 1 : wall.x;
    int y = wall.y + 1;
    x = draw_counter(canvas, x, y, "SCORE", game->score, 4 + gap) + gap;
    x = draw_counter(canvas, x, y, "MEN", game->men, gap) + gap;
    x = draw_counter(canvas, x, y, "STICKS", game->mine.sticks_held, 2) + gap;
    x = draw_counter(canvas, x, y, "LEVEL", game->level, 2) + 2 * gap;
    if (roomy) {
        draw_footer(canvas, wall, view, INK_WALL);
        draw_goodies_left(canvas, x, y, game, true);
    } else {
        draw_footer(canvas, wall, &(View){.hint = view->hint}, INK_WALL);
        draw_footer(canvas, (Rect){wall.x, stage->window.y, wall.width, 1},
                    &(View){.caption = view->caption}, INK_WALL);
        draw_goodies_left(canvas, wall.x + wall.width - 12, wall.y, game, false);
    }
}

static void draw_verdict(const Stage *stage, const Pete *game)
{
    static const char *const deaths[] = {
        [DEATH_WATER] = "  DROWNED!  ",
        [DEATH_EXPLOSION] = "  BLOWN UP!  ",
        [DEATH_FACE] = "  BITTEN BY THE FACE!  ",
        [DEATH_CREATURE] = "  CAUGHT BY A CREATURE!  ",
    };
    int row = game->mine.pete.cell.row < MINE_ROWS / 2 ? 15 : 7;
    int y = stage->y + row * stage_cell_height(stage);
    if (game->phase == PHASE_LEVEL_END)
        canvas_text_centred(stage->canvas, stage->window, y, (Style){INK_BLACK, INK_LIME},
                            "  MINE CLEARED! 50 FOR EACH STICK  ");
    else if (game->phase != PHASE_PLAY)
        canvas_text_centred(stage->canvas, stage->window, y, (Style){INK_WHITE, INK_BLOOD},
                            game->phase == PHASE_OVER ? "  GAME OVER  " : deaths[game->death]);
}

void pete_draw(const void *state, const View *view, Canvas *canvas)
{
    const Pete *game = state;
    Stage stage = set_stage(game, view, canvas);
    if (view->whole_map && stage.window.width < MINE_COLUMNS)
        draw_squeezed_mine(&stage, game);
    else
        draw_mine(&stage, game);
    draw_verdict(&stage, game);
    draw_status(&stage, game, view);
    canvas->scrolling = stage.window;
    canvas->scrolled_to = stage.window.x - stage.x;
}
