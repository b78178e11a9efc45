/* Draws Dan's screen: the field, the notices, the status line and the keys. */
#include "base/numbers.h"
#include "games/dan/draw/advice.h"
#include "games/dan/draw/tiles.h"

#include <inttypes.h>

enum { UNCOVER_MS = 80, FALL_MS_A_ROW = 60, EXIT_MS = 120 };

enum { TEXT_ROWS = 2, BITMAP_ROWS = 24, GUIDE_WIDTH = 40, LEGEND_WIDTH = 38 };

int dan_linger_ms(const Dan *game)
{
    const Turn *turn = &game->turn;
    return turn->took_exit ? EXIT_MS : turn->uncovered * UNCOVER_MS + turn->fell * FALL_MS_A_ROW;
}

static FieldPicture picture_of(const Dan *game, int remaining_ms)
{
    const Turn *turn = &game->turn;
    int to_fall = min_int(TILE_PIXELS * turn->fell,
                          (remaining_ms * TILE_PIXELS + FALL_MS_A_ROW - 1) / FALL_MS_A_ROW);
    FieldPicture picture = {.dan_art = to_fall > 0 ? ART_DAN_FALLING : ART_DAN,
                            .dan_column = game->dan.column,
                            .dan_y = TILE_PIXELS * game->dan.row - to_fall,
                            .faces_left = turn->faces_left};
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++)
            picture.arts[row][column] = (uint8_t)tile_seen(game, column, row);
    picture.arts[0][EXIT_COLUMN] = ART_EXIT;
    if (turn->took_exit && remaining_ms > 0) {
        picture.dan_column = EXIT_COLUMN;
    } else if (turn->uncovered && remaining_ms > turn->fell * FALL_MS_A_ROW) {
        picture.arts[turn->tried.row][turn->tried.column] = ART_CRUMBS;
        picture.dan_art = ART_DAN;
        picture.dan_column = (uint8_t)turn->from.column;
        picture.dan_y = TILE_PIXELS * turn->from.row;
    }
    return picture;
}

void dan_follow(const void *state, View *view)
{
    const Turn *turn = &((const Dan *)state)->turn;
    if (turn->took_exit)
        view->camera.sliding = 0;
    else if (turn->fell > 0)
        view->camera.sliding = 1;
    else if (turn->tried.row != turn->from.row)
        view->camera.sliding = sign_of(turn->tried.row - turn->from.row);
}

/* A low window follows Dan, and shows more on the side that he last climbed or fell towards. In a
 * high one, the sky and the rock share the spare rows. */
static FieldViewport aim_camera(Canvas *canvas, Rect window, const FieldPicture *picture,
                                const View *view)
{
    FieldViewport viewport = field_viewport(canvas, window, window.height / FIELD_ROWS);
    int spare = window.height - viewport.field.height;
    Rect dan = dan_area(&viewport, picture);
    int top = dan.y - window.y + view->camera.sliding - (window.height - dan.height) / 2;
    viewport.field.y += spare >= 0 ? (spare + 1) / 2 : -clamp_int(top, 0, -spare);
    return viewport;
}

/* A notice goes at the top of the window, unless it would hide Dan, his next step or the exit. */
static void draw_notice(const FieldViewport *viewport, Notice notice)
{
    Rect area = viewport->window, dan = viewport->canvas->player_area;
    int rows = message_height(notice.words.text, area.width);
    if (viewport->field.y >= area.y + rows) {
        area.y = viewport->field.y - rows;
    } else if (dan.y < area.y + rows) {
        area.y += area.height - rows;
    } else if (viewport->field.y >= area.y) {
        area.width = tile_area(viewport, EXIT_COLUMN, 0).x - area.x;
    }
    draw_message(viewport->canvas, area, notice.style, notice.words.text);
}

static bool is_clear_of_edges(Rect dan, Rect window)
{
    return dan.y >= window.y + dan.height && dan.y + 2 * dan.height < window.y + window.height;
}

static void draw_counters(Canvas *canvas, Rect row, const Dan *game, const View *view)
{
    Phrase score = phrase_of("%" PRIu64, dan_score(game));
    Phrase level = game->levels ? phrase_of("%" PRIu32 "/%d", game->level, game->levels)
                                : phrase_of("%" PRIu32, game->level);
    draw_counter(canvas, &row, "Ladders", phrase_of("%" PRIu32, game->ladders).text);
    if (view->progress.frame_limit)
        draw_counter(canvas, &row, "Turns left",
                     phrase_of("%" PRIu64, view->progress.frame_limit - game->frame).text);
    draw_counter(canvas, &row, game->levels ? "Banked" : "Diamonds", score.text);
    if (game->levels)
        draw_counter(canvas, &row, "Carrying", phrase_of("%d", game->diamonds).text);
    draw_counter(canvas, &row, "Level", level.text);
    draw_counter(canvas, &row, "Dug",
                 phrase_of("%d%%", 100 * (BURIED_TILES - game->tiles_hidden) / BURIED_TILES).text);
}

static void draw_screen(const Dan *game, const View *view, Canvas *canvas)
{
    bool roomy = canvas->width >= ROOMY_STATUS;
    Rect status = {roomy, 0, canvas->width - 2 * roomy, 1};
    Rect keys = {status.x, canvas->height - 1, status.width, 1};
    Rect window = {0, 1, canvas->width, canvas->height - TEXT_ROWS};
    /* A bitmap's field cannot stretch, so the guide takes any room beside it. */
    if (sprites_under(canvas) && window.width >= FIELD_COLUMNS * TILE_WIDTH + GUIDE_WIDTH) {
        window.width -= GUIDE_WIDTH;
        fill_panel(canvas, (Rect){window.width, window.y, GUIDE_WIDTH, window.height});
        draw_tile_guide(canvas, (Rect){window.width + 1, window.y, GUIDE_WIDTH - 1, window.height},
                        INK_PANEL);
    }
    FieldPicture picture = picture_of(game, view->progress.remaining_ms);
    FieldViewport viewport = aim_camera(canvas, window, &picture, view);
    draw_field(&viewport, &picture);
    canvas->player_area = dan_area(&viewport, &picture);
    canvas->scrolling = window;
    canvas->scrolled_down = window.y - viewport.field.y;
    fill_panel(canvas, (Rect){0, status.y, canvas->width, 1});
    fill_panel(canvas, (Rect){0, keys.y, canvas->width, 1});
    draw_counters(canvas, status, game, view);

    Notice notice = choose_notice(game, view);
    Phrase legend = {""};
    if (view->text.keys.menu && view->progress.remaining_ms == 0 && !view->progress.has_ended)
        legend = draw_move_marks(&viewport, game);
    if (roomy && view->text.keys.menu) {
        keys.width -= LEGEND_WIDTH;
        canvas_keys(canvas, status.x + status.width - keys_length(legend.text), keys.y, STYLE_LABEL,
                    INK_WHITE, legend.text);
    } else if (!*notice.words.text) {
        notice = (Notice){STYLE_VALUE, legend};
    } else if (is_clear_of_edges(canvas->player_area, window)) {
        draw_message(canvas, (Rect){window.x, keys.y - 1, window.width, 1}, STYLE_VALUE,
                     legend.text);
    }
    draw_key_line(canvas, keys, (Rect){window.x, keys.y - 1, window.width, 1}, view);
    draw_notice(&viewport, notice);
    canvas->spare_row = keys.y - (canvas->hint_area.width > 0);
}

void dan_draw(const void *state, const View *view, Canvas *canvas)
{
    Canvas *small_text =
        sprite_layer_begin(canvas, canvas_bounds(canvas), FIELD_COLUMNS * TILE_WIDTH,
                           min_int(canvas->height, BITMAP_ROWS));
    draw_screen(state, view, small_text ? small_text : canvas);
    if (small_text)
        place_small_text(canvas);
}
