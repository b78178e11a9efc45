/* Dan's menu, help page and end-of-game summary. */
#include "base/numbers.h"
#include "base/wording.h"
#include "games/dan/draw/tiles.h"

static void draw_poster(const Game *game, Poster *poster, Canvas *canvas, Rect area)
{
    (void)game;
    static const uint8_t dug[] = {TILE_DIAMOND, TILE_ROCK, TILE_LADDER, TILE_EARTH, TILE_DIAMOND};
    FieldPicture picture = {.dan_art = ART_DAN, .dan_column = FIELD_COLUMNS / 2};
    for (int row = 1; row < FIELD_ROWS; row++)
        for (int column = 0; column < FIELD_COLUMNS; column++) {
            int find = column - FIELD_COLUMNS / 2 + 2 - (row - 1) / 2;
            bool is_dug = find >= 0 && find < COUNT_OF(dug) && (row % 2 || find == 2);
            picture.arts[row][column] = is_dug ? dug[find] : TILE_HIDDEN;
        }
    picture.arts[0][EXIT_COLUMN] = ART_EXIT;
    int rows = area.height - poster->logo_rows;
    FieldViewport viewport =
        field_viewport(canvas, area, min_int(area.width / FIELD_COLUMNS / 2, rows / 3));
    viewport.field.y += poster->logo_rows;
    draw_field(&viewport, &picture);
}

static void draw_guide(Canvas *canvas, Rect area, int page)
{
    (void)page;
    draw_tile_guide(canvas, area, INK_BLACK);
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
        .extra_result = game->most_uncovered,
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
    return phrase_of("%s done", counted(cleared, "level").text);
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
    .extra_result_name = "tiles dug (of 200)",
    .summarize = summarize,
    .tunes = dan_tunes,
    .menu_settings = menu_settings,
    .logo_shades = {INK_WHITE, INK_ICE, INK_CYAN, COLOUR(39, BASIC_BRIGHT_BLUE)},
    .draw_poster = draw_poster,
    .draw_guide = draw_guide,
};
