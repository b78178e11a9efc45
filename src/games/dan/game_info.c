/* Dan's menu, help page and end-of-game summary. */
#include "base/numbers.h"
#include "games/dan/draw/tiles.h"

#include <inttypes.h>

enum { TILE_HEIGHT = 2 };

static void draw_poster(const Game *game, Poster *poster, Canvas *canvas, Rect area)
{
    (void)game;
    static const int dug[] = {TILE_DIAMOND, TILE_ROCK, TILE_LADDER, TILE_EARTH, TILE_DIAMOND};
    int top = area.y + poster->logo_rows, room = area.y + area.height - top;
    TileSize size = area.width < LARGE_TILE * FIELD_COLUMNS - 2 ? SMALL_TILE
                    : room >= 12 && canvas->display.utf8 && canvas->display.colours > 0
                        ? HUGE_TILE
                        : LARGE_TILE;
    int width = (int)size, columns = min_int(area.width / width, INT8_MAX),
        rows = min_int(room / tile_height(size), FIELD_ROWS);
    int left = area.x + (area.width - columns * width) / 2;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            int find = column - columns / 2 + 2 - (row - 1) / 2;
            int art = row == 0                                                      ? TILE_SURFACE
                      : find >= 0 && find < COUNT_OF(dug) && (row % 2 || find == 2) ? dug[find]
                                                                                    : TILE_HIDDEN;
            draw_tile(canvas, left + column * width, top + row * tile_height(size), size, art,
                      (Spot){(int8_t)column, (int8_t)row}, false);
        }
    draw_tile(canvas, left + (columns - 1) * width, top, size, ART_EXIT, (Spot){0}, false);
    draw_tile(canvas, left + columns / 2 * width, top, size, ART_DAN, (Spot){0}, false);
}

static void draw_guide(Canvas *canvas, Rect area, int page)
{
    (void)page;
    static const struct {
        int art;
        const char *lines[TILE_HEIGHT];
    } entries[] = {
        {TILE_HIDDEN, {"Hidden ground", "Walk into it to dig, even upwards"}},
        {TILE_EARTH, {"Dug earth", "You fall through it"}},
        {TILE_DIAMOND, {"Diamond", "At the exit: a point and a ladder"}},
        {TILE_ROCK, {"Rock", "It stops you; you can stand on it"}},
        {TILE_LADDER, {"Ladder", "You need one to climb straight up"}},
        {ART_EXIT, {"Exit, at the top right", "It leads to the next level"}},
    };
    TileSize size = area.width > LEAST_WIDTH ? LARGE_TILE : SMALL_TILE;
    int width = (int)size;
    int x = area.x;
    for (int i = 0; i < COUNT_OF(entries); i++) {
        int y = area.y + i * TILE_HEIGHT;
        draw_tile(canvas, x, y, size, entries[i].art, (Spot){0, 2}, false);
        for (int line = 0; line < TILE_HEIGHT; line++)
            canvas_text(canvas, x + width + 1, y + line,
                        (Style){line ? INK_SILVER : INK_WHITE, INK_BLACK}, entries[i].lines[line]);
    }
}

static GameSummary summarize(const void *state, int seat)
{
    (void)seat;
    const Dan *game = state;
    uint64_t done = game->level - !game->over;
    return (GameSummary){
        .verdict = game->over           ? "Expedition complete"
                   : dan_is_stuck(game) ? "Stuck, with no way up"
                                        : NULL,
        .level = (int)game->level,
        .cleared = done,
        .found = game->score,
        .feat = game->most_uncovered,
        .figures = {{"levels done", done},
                    {"turns", game->frame},
                    {game->score > dan_score(game) ? "left underground" : NULL, game->diamonds}}};
}

static const MenuValue modes[] = {
    {EXPEDITION_LEVELS, "Expedition",
     "Five levels. Only the diamonds that you carry to an exit count."},
    {0, "Endless", "The levels go on until you give up."},
    {0},
};

static const MenuSetting menu_settings[] = {
    {DAN_LEVELS, "Mode", "How many levels you play. This number has no high scores.", modes},
    {0},
};

static Phrase describe_progress(uint64_t cleared)
{
    return phrase_of("%" PRIu64 " level%s done", cleared, cleared == 1 ? "" : "s");
}

const GameInfo dan_info = {
    .title = "Dan the Digger",
    .motto = "Dig blind for diamonds, with only your ladders to get back.",
    .aim = {"Dig for diamonds, climb out, and", "take the exit. Ladders are few,",
            "and nothing moves until you do."},
    .greeting =
        "AFTER DAN THE DIGGER 10, TEN LINES OF COMMODORE 64 BASIC THAT WON THE PUR-80 CLASS OF "
        "THE 2024 BASIC 10-LINER CONTEST ... AN INDEPENDENT REMAKE ... DIG UP A DIAGONAL TO "
        "GAIN A ROW WITHOUT A LADDER",
    .fire = "ladder",
    .diagonals = true,
    .score_name = "diamonds scored",
    .score_unit = "diamond",
    .describe_progress = describe_progress,
    .cleared_name = "levels done",
    .finds_name = "diamonds found",
    .feat_name = "tiles dug of 200",
    .summarize = summarize,
    .tunes = dan_tunes,
    .menu_settings = menu_settings,
    .logo_shades = {INK_WHITE, INK_ICE, INK_CYAN, COLOUR(39, BASIC_BRIGHT_BLUE)},
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
};
