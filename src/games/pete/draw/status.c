/* Draws the numbers around the mine: the status line, the flood's state and gauge, and the side
 * panel. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"
#include "games/pete/draw/picture_memory.h"

#include <stdio.h>
#include <stdlib.h>

enum { STATUS_WIDTH = 78, FLOOD_TEXT_SIZE = 64 };

static Duration time_of(uint64_t frames, bool tenths)
{
    return duration_of((Nanos)frames * SECOND / FRAMES_A_SECOND, tenths);
}

/* Shows how many goodies are left, and how many of them lie on each side of Pete. */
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
        x = draw_counter(canvas, x, y, "GOODIES", game->mine.goodies_left, 2) + 1;
    x = canvas_printf(canvas, x, y, plain, roomy ? "◄%d %d►" : "◄%d $ %d►", left,
                      game->mine.goodies_left - left);
    if (game->mine.doubled)
        canvas_text(canvas, x + 1, y, (Style){INK_PINK, plain.paper}, "x2");
}

static void describe_flood(const Mine *mine, Forecast forecast, bool roomy, char *text)
{
    int below = mine->flood.mark - mine->pete.cell.row, length = 0;
    if (big_fuse_left(mine))
        length = sprintf(text, "FUSE %d", seconds_in(big_fuse_left(mine)));
    else if (!mine->flood.begun)
        length = sprintf(text, forecast.exit_floods_in == NOT_SOON ? "NO FLOOD" : "FUSE 0");
    else if (below == 0)
        length = sprintf(text, roomy ? "WATER AT YOUR ROW" : "≈ HERE");
    else if (roomy)
        length = sprintf(text, "WATER %d %s", abs(below), below > 0 ? "BELOW" : "ABOVE");
    else
        length = sprintf(text, "≈ %d%s", abs(below), below > 0 ? "▼" : "▲");
    if (is_water(mine->ground[TOP_ROW][SHAFT]))
        sprintf(text + length, "  EXIT FLOODED");
    else if (forecast.exit_floods_in != NOT_SOON)
        sprintf(text + length, roomy ? "  EXIT DRY FOR %2ds" : "  EXIT %2ds",
                forecast.exit_floods_in);
    else if (mine->flood.begun)
        sprintf(text + length, "  EXIT DRY");
}

static void draw_race(Canvas *canvas, int x, int y, const GhostRace *race, Colour paper)
{
    int tenths = abs(race->frames_behind) * 10 / FRAMES_A_SECOND;
    bool behind = race->frames_behind > 0;
    canvas_printf(canvas, x, y, (Style){behind ? INK_ORANGE : INK_LIME, paper}, "%d.%ds %s %s",
                  tenths / 10, tenths % 10, behind ? "behind" : "ahead of", race->name);
}

void draw_status(const MineViewport *viewport, const Pete *game, const View *view)
{
    Canvas *canvas = viewport->canvas;
    Rect wall = {viewport->window.x, viewport->window.y + viewport->window.height - 1,
                 viewport->window.width, 1};
    bool roomy = wall.width >= STATUS_WIDTH;
    PictureMemory memory = picture_memory_of(view);
    char flood[FLOOD_TEXT_SIZE];
    describe_flood(&game->mine, memory.forecast, roomy, flood);
    Style flood_style = {memory.warning ? INK_ORANGE : INK_ICE, INK_WALL};

    int x = roomy ? wall.x + (wall.width - STATUS_WIDTH) / 2 : wall.x, y = wall.y + 1;
    x = draw_counter(canvas, x, y, "SCORE", game->score, 5) + 1;
    x = draw_counter(canvas, x, y, "MEN", game->men, 1 + roomy) + 1;
    x = draw_counter(canvas, x, y, "STICKS", game->mine.sticks_held, 2) + 1;
    x = draw_counter(canvas, x, y, "LEVEL", game->level, 2) + 1;
    if (view->rivals.live_race.standing)
        canvas_text(canvas, wall.x + 1, wall.y, (Style){INK_GHOST, INK_WALL},
                    view->rivals.live_race.standing);
    else if (view->rivals.ghost_race.ghost)
        draw_race(canvas, wall.x + 1, wall.y, &view->rivals.ghost_race, INK_WALL);
    else
        draw_hint(canvas, (Rect){wall.x, wall.y, wall.width - (roomy ? 34 : 12), 1}, view,
                  INK_WALL);
    if (roomy) {
        x = canvas_printf(canvas, x, y, (Style){INK_WHITE, INK_BLACK}, "%-5s ",
                          time_of(game->mine.clock, false).text);
        draw_goodies_left(canvas, x, y, game, true);
        draw_footer(canvas, (Rect){wall.x, y, wall.width + 1, 1},
                    &(View){.text.caption = view->text.caption}, INK_BLACK);
        canvas_printf(canvas, wall.x + wall.width - 2 - utf8_length(flood), wall.y, flood_style,
                      " %s", flood);
    } else {
        /* This avoids the top row, which the replay viewer's bar covers. */
        int sky = max_int(viewport->y + 1, viewport->window.y);
        draw_footer(canvas, (Rect){wall.x, sky, wall.width, 1},
                    &(View){.text.caption = view->text.caption}, INK_WALL);
        canvas_text(canvas, wall.x, sky, flood_style, flood);
        draw_goodies_left(canvas, wall.x + wall.width - 12, wall.y, game, false);
    }
}

void draw_gauge(const MineViewport *viewport, const Mine *mine, int x)
{
    int height = viewport_cell_height(viewport);
    for (int row = TOP_ROW; row <= BOTTOM_ROW; row++) {
        bool wet = mine->flood.begun && row >= mine->flood.mark;
        Style style = wet ? (Style){INK_RIPPLE, INK_WATER} : (Style){INK_STONE, INK_BLACK};
        int y = viewport->y + row * height;
        canvas_fill(viewport->canvas, (Rect){x, y, 1, height}, wet ? U'≈' : U'·', style);
        if (row == mine->pete.cell.row)
            canvas_mark(viewport->canvas, x, y, U'◄', INK_PETE);
        else if (row == TOP_ROW)
            canvas_mark(viewport->canvas, x, y, 'E', INK_LIME);
    }
}

static void draw_entry(Canvas *canvas, Rect area, int row, const char *label, const char *value)
{
    canvas_text(canvas, area.x, area.y + row, (Style){INK_TAN, INK_BLACK}, label);
    canvas_text(canvas, area.x + area.width - utf8_length(value), area.y + row,
                (Style){INK_WHITE, INK_BLACK}, value);
}

void draw_side_panel(Canvas *canvas, Rect area, const Pete *game, const View *view)
{
    const Mine *mine = &game->mine;
    int exit_in = picture_memory_of(view).forecast.exit_floods_in, row = 0;
    char text[FLOOD_TEXT_SIZE];
    canvas_clip(canvas, area);
    draw_entry(canvas, area, row++, "TIME", time_of(mine->clock, false).text);
    if (view->rivals.best_frames)
        draw_entry(canvas, area, row++, "YOUR BEST", time_of(view->rivals.best_frames, true).text);
    sprintf(text, "%d of %d", game->goodie_count - mine->goodies_left, game->goodie_count);
    draw_entry(canvas, area, row++, "FOUND", text);
    row++;
    if (big_fuse_left(mine)) {
        sprintf(text, "%ds", seconds_in(big_fuse_left(mine)));
        draw_entry(canvas, area, row++, "BIG CHARGE IN", text);
    } else if (mine->flood.begun) {
        sprintf(text, "%d rows", max_int(mine->flood.mark - TOP_ROW, 0));
        draw_entry(canvas, area, row++, "WATER TO THE EXIT", text);
    }
    sprintf(text, "%ds", exit_in);
    if (exit_in != NOT_SOON)
        draw_entry(canvas, area, row, "EXIT DRY FOR", text);
    canvas_unclip(canvas);
}
