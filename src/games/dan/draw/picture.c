/* Draws Dan's screen: the field, the notices and the status line. */
#include "base/numbers.h"
#include "games/dan/draw/advice.h"
#include "games/dan/draw/tiles.h"

enum { UNCOVER_MS = 80, FALL_MS_A_ROW = 60, EXIT_MS = 120 };

typedef struct {
    Canvas *canvas;
    Rect area; /* its first row is the status line */
    TileSize size;
} Field;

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

static void draw_field(const Field *field, const FieldPicture *picture)
{
    Canvas *canvas = field->canvas;
    int width = (int)field->size, height = tile_height(field->size), top = field->area.y + 1;
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            int art = picture->arts[row][column], x = field->area.x + column * width;
            if (art == ART_EXIT)
                draw_tile(canvas, x, top, field->size, TILE_SURFACE, (Spot){0}, false);
            draw_tile(canvas, x, top + row * height, field->size, art,
                      (Spot){(int8_t)column, (int8_t)row}, false);
        }
    draw_tile(canvas, field->area.x + picture->dan_column * width,
              top + picture->dan_y * height / TILE_PIXELS, field->size, picture->dan_art, (Spot){0},
              picture->faces_left);
    if (field->size != SMALL_TILE && canvas->display.utf8 && canvas->display.colours > 0)
        canvas_text(canvas, field->area.x + field->area.width - width / 2 - 2, top,
                    (Style){INK_BLACK, INK_LIME}, "EXIT");
}

/* Notices go in the sky, on the side away from Dan. */
static void draw_notice(const Field *field, const Dan *game, const View *view)
{
    char text[NOTICE_SIZE];
    Style style = choose_notice(game, view, text);
    Rect sky = {field->area.x + (int)field->size, field->area.y + 1,
                field->area.width - 2 * (int)field->size, 1};
    bool dan_on_left = game->dan.row == 0 && game->dan.column < FIELD_COLUMNS / 2;
    bool hint_has_no_row =
        field->size != HUGE_TILE && field->area.y + field->area.height >= field->canvas->height;
    const char *lesser = view->text.caption ? view->text.caption
                         : hint_has_no_row  ? view->text.hint
                                            : NULL;
    if (!*text && lesser) {
        copy_string(text, sizeof text, lesser);
        style = (Style){INK_SILVER, INK_BLACK};
    }
    canvas_keys(field->canvas, dan_on_left ? sky.x + sky.width - 1 - keys_length(text) : sky.x + 1,
                sky.y, style, INK_LEMON, text);
}

/* The hint goes in what is left of the row or, failing that, under the field. */
static void draw_status(const Field *field, const Dan *game, const View *view)
{
    Canvas *canvas = field->canvas;
    Rect area = field->area;
    bool roomy = field->size != SMALL_TILE;
    Style figure = {INK_WHITE, INK_BLACK};
    int x = draw_counter(canvas, area.x, area.y, "LADDERS", game->ladders, 2) + 1;
    x = draw_counter(canvas, x, area.y, roomy ? "DIAMONDS" : "SCORE", dan_score(game), 1);
    if (game->levels)
        x = canvas_printf(canvas, x, area.y, (Style){INK_CYAN, INK_BLACK}, "+%d", game->diamonds);
    x = draw_counter(canvas, x + 1 + roomy, area.y, "LEVEL", game->level, 1);
    if (game->levels)
        x = canvas_printf(canvas, x, area.y, figure, "/%d", game->levels);
    if (roomy || !view->progress.frame_limit) {
        x = draw_counter(canvas, x + 1 + roomy, area.y, roomy || game->score < 100 ? "DUG" : "",
                         100U * (BURIED_TILES - game->tiles_hidden) / BURIED_TILES, 1);
        x = canvas_text(canvas, x, area.y, figure, "%");
    }
    if (view->progress.frame_limit)
        x = draw_counter(canvas, x + 1, area.y, "TURNS", view->progress.frame_limit - game->frame,
                         1);
    int hint_row = min_int(area.y + area.height, canvas->height - 1);
    draw_hint(canvas, (Rect){area.x, hint_row, area.width, 1}, view, INK_BLACK);
}

static TileSize size_for(const Canvas *canvas)
{
    if (canvas->width >= HUGE_TILE * FIELD_COLUMNS &&
        canvas->height > tile_height(HUGE_TILE) * FIELD_ROWS && canvas->display.utf8 &&
        canvas->display.colours > 0)
        return HUGE_TILE;
    return canvas->width >= LARGE_TILE * FIELD_COLUMNS ? LARGE_TILE : SMALL_TILE;
}

void dan_draw(const void *state, const View *view, Canvas *canvas)
{
    const Dan *game = state;
    FieldPicture picture = picture_of(game, view->progress.remaining_ms);
    Rect cells = sprite_layer_fit(canvas, LARGE_TILE * FIELD_COLUMNS,
                                  1 + tile_height(LARGE_TILE) * FIELD_ROWS);
    Field field = {.canvas = cells.width ? sprite_layer_begin(canvas, cells) : canvas};
    field.size = size_for(field.canvas);
    field.area = canvas_centred(field.canvas, FIELD_COLUMNS * (int)field.size,
                                1 + tile_height(field.size) * FIELD_ROWS);
    if (cells.width)
        place_field(canvas->sprite_layer, LETTER_HEIGHT, &picture);
    else
        draw_field(&field, &picture);
    if (view->text.keys.menu && view->progress.remaining_ms == 0 && !view->progress.closing)
        draw_move_hints(field.canvas, field.area.x, field.area.y + 1, field.size, game);
    int height = tile_height(field.size);
    field.canvas->player_area =
        (Rect){field.area.x + game->dan.column * (int)field.size,
               field.area.y + 1 + game->dan.row * height, (int)field.size, height};
    draw_notice(&field, game, view);
    draw_status(&field, game, view);
    if (cells.width)
        place_small_text(canvas);
    canvas->spare_row =
        cells.width ? cells.y + cells.height - 1 : field.area.y + field.area.height - 1;
}
