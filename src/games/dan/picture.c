/* Dan's screen, and his part of the title and help screens. */
#include "base/numbers.h"
#include "games/dan/tiles.h"

#include <inttypes.h>
#include <stdio.h>

enum { UNCOVER_MS = 80, FALL_MS_A_ROW = 60, EXIT_MS = 120 };

typedef struct {
    Canvas *canvas;
    Rect area; /* its first row is the status line */
    int tile_width;
} Field;

int dan_linger_ms(const Dan *game)
{
    const Turn *turn = &game->turn;
    return turn->took_exit ? EXIT_MS : turn->uncovered * UNCOVER_MS + turn->fell * FALL_MS_A_ROW;
}

static void put_tile(const Field *field, int column, int half_rows, int art, uint32_t variant)
{
    draw_tile(field->canvas, field->area.x + column * field->tile_width,
              field->area.y + 1 + half_rows, field->tile_width, art, variant);
}

static uint32_t texture(int column, int row)
{
    return (noise_at(column, row) & ~1U) | (uint32_t)((column + row) & 1);
}

static void draw_field(const Field *field, const Dan *game, int remaining_ms)
{
    const Turn *turn = &game->turn;
    bool uncovering = turn->uncovered && remaining_ms > turn->fell * FALL_MS_A_ROW;
    for (int row = 0; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            int art =
                row == 0 && column == EXIT_COLUMN ? ART_EXIT : (int)tile_seen(game, column, row);
            if (uncovering && column == turn->tried.column && row == turn->tried.row)
                art = ART_CRUMBS;
            put_tile(field, column, TILE_HEIGHT * row, art, texture(column, row));
        }

    int still_to_fall = min_int(TILE_HEIGHT * turn->fell,
                                (remaining_ms * TILE_HEIGHT + FALL_MS_A_ROW - 1) / FALL_MS_A_ROW);
    if (turn->took_exit && remaining_ms > 0)
        put_tile(field, EXIT_COLUMN, 0, ART_DAN, 0);
    else if (uncovering)
        put_tile(field, turn->from.column, TILE_HEIGHT * turn->from.row, ART_DAN, turn->faces_left);
    else
        put_tile(field, game->dan.column, TILE_HEIGHT * game->dan.row - still_to_fall,
                 still_to_fall > 0 ? ART_DAN_FALLING : ART_DAN, turn->faces_left);
}

/* Notices go in the sky, on the side away from Dan. */
static void draw_notice(const Field *field, const Dan *game, const View *view)
{
    char text[64] = "";
    Style style = {INK_BLACK, INK_LIME};
    if (view->remaining_ms == 0 && dan_is_stuck(game)) {
        if (view->keys.menu)
            snprintf(text, sizeof text, " STUCK! %s, then [g] gives up ", view->keys.menu);
        else
            snprintf(text, sizeof text, " STUCK! ");
        style = (Style){INK_WHITE, INK_BLOOD};
    } else if (game->tiles_hidden == 0) {
        snprintf(text, sizeof text, " ALL UNCOVERED! ");
    } else if (game->turn.took_exit) {
        snprintf(text, sizeof text, " LEVEL %" PRIu32 ": +%d LADDER%s ", game->level,
                 game->turn.ladders_gained, game->turn.ladders_gained == 1 ? "" : "S");
    }
    Rect sky = {field->area.x + field->tile_width, field->area.y + 1,
                field->area.width - 2 * field->tile_width, 1};
    bool dan_on_left = game->dan.row == 0 && game->dan.column < FIELD_COLUMNS / 2;
    if (!*text && view->caption) {
        copy_string(text, sizeof text, view->caption);
        style = (Style){INK_LEMON, INK_BLACK};
    }
    canvas_keys(field->canvas, dan_on_left ? sky.x + sky.width - 1 - keys_length(text) : sky.x + 1,
                sky.y, style, INK_LEMON, text);
}

/* In a narrow window the hint goes under the field, if there is a row for it. */
static void draw_status(const Field *field, const Dan *game, const View *view)
{
    Canvas *canvas = field->canvas;
    Rect area = field->area;
    bool roomy = field->tile_width >= LARGE_TILE;
    int x = draw_counter(canvas, area.x, area.y, "LADDERS", game->ladders, 2) + 1;
    x = draw_counter(canvas, x, area.y, "DIAMONDS", game->score, 2) + 1;
    x = draw_counter(canvas, x, area.y, roomy ? "THIS LEVEL" : "NEW", game->diamonds, 2);
    Rect hint = {x, area.y, area.x + area.width - x, 1};
    if (!roomy)
        hint = (Rect){0, area.y + area.height, canvas->width, 1};
    draw_footer(canvas, hint, &(View){.hint = view->hint}, INK_BLACK);
}

void dan_draw(const void *state, const View *view, Canvas *canvas)
{
    const Dan *game = state;
    bool large = canvas->width >= LARGE_TILE * FIELD_COLUMNS;
    Field field = {canvas, .tile_width = large ? LARGE_TILE : SMALL_TILE};
    field.area =
        canvas_centred(canvas, FIELD_COLUMNS * field.tile_width, 1 + TILE_HEIGHT * FIELD_ROWS);
    draw_field(&field, game, view->remaining_ms);
    draw_notice(&field, game, view);
    if (large && canvas->look.utf8 && canvas->look.colours > 0)
        canvas_text(canvas, field.area.x + field.area.width - LARGE_TILE, field.area.y + 1,
                    (Style){INK_BLACK, INK_LIME}, "EXIT");

    draw_status(&field, game, view);
    canvas->spare_row = field.area.y + field.area.height - 1;
}

static void draw_poster(Canvas *canvas, Rect area)
{
    static const Colour shades[] = {INK_WHITE, INK_ICE, INK_CYAN, COLOUR(39, BASIC_BRIGHT_BLUE)};
    static const int dug[] = {TILE_DIAMOND, TILE_ROCK, TILE_LADDER, TILE_EARTH, TILE_DIAMOND};
    int width = area.width > LEAST_WIDTH ? LARGE_TILE : SMALL_TILE;
    int columns = area.width / width;
    Field field = {canvas, {area.x + area.width % width / 2, area.y + 3, area.width, 0}, width};
    for (int column = 0; column < columns; column++) {
        int find = column - columns / 2 + 2;
        put_tile(&field, column, 1, column == columns - 1 ? ART_EXIT : TILE_SURFACE, 0);
        put_tile(&field, column, 1 + TILE_HEIGHT,
                 find >= 0 && find < COUNT_OF(dug) ? dug[find] : TILE_HIDDEN, texture(column, 1));
    }
    put_tile(&field, columns / 2, 1, ART_DAN, 0);
    draw_logo(canvas, area, area.y, dan_cover.title, shades);
}

static void draw_guide(Canvas *canvas, Rect area, int page)
{
    (void)page;
    static const struct {
        int art;
        const char *lines[TILE_HEIGHT];
    } entries[] = {
        {TILE_HIDDEN, {"Hidden: move at it to dig.", "Fresh earth lets you in, even up"}},
        {TILE_DIAMOND, {"A diamond: a point now, and", "a ladder at the exit"}},
        {TILE_ROCK, {"Rock: nothing gets through.", "Dug-out earth is no floor"}},
        {TILE_LADDER, {"A ladder: you climb only from", "one, or onto the surface"}},
        {ART_EXIT, {"The exit, at the top right,", "leads to the next level"}},
    };
    int width = area.width > LEAST_WIDTH ? LARGE_TILE : SMALL_TILE;
    int x = area.x + (area.width - width - 33) / 2;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        int y = area.y + 1 + i * TILE_HEIGHT;
        draw_tile(canvas, x, y, width, entries[i].art, 1);
        for (int line = 0; line < TILE_HEIGHT; line++)
            canvas_text(canvas, x + width + 1, y + line,
                        (Style){line ? INK_STONE : INK_WHITE, INK_BLACK}, entries[i].lines[line]);
    }
}

const Cover dan_cover = {
    .title = "DAN THE DIGGER",
    .motto = "Dig blind for diamonds, with only your ladders to get back.",
    .aim = {"Dig for diamonds, climb out, and", "take the exit. Ladders are few,",
            "and nothing moves until you do."},
    .greeting =
        "AFTER DAN THE DIGGER 10, TEN LINES OF COMMODORE 64 BASIC THAT WON THE PUR-80 CLASS OF "
        "THE 2024 BASIC 10-LINER CONTEST ... AN INDEPENDENT REMAKE ... DIG UP A DIAGONAL TO "
        "GAIN A ROW WITHOUT A LADDER",
    .fire = "ladder",
    .diagonals = true,
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
};
