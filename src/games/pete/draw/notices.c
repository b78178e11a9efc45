/* Draws messages over the mine, and pointers to things that are out of sight. A death or a lost
 * mine is announced only from the settled state, so a late key never makes a message untrue. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"
#include "games/pete/draw/picture_memory.h"
#include "games/stages.h"

#include <stdio.h>

enum { REMARK_FRAMES = 150, NEAR_COLUMNS = 12, ROOMY = 70, LINE_SIZE = 256 };

static const Style alarm = {INK_WHITE, INK_BLOOD}, advice = {INK_BLACK, INK_LEMON},
                   good_news = {INK_BLACK, INK_LIME}, quiet = {INK_WHITE, INK_NAVY};

static void draw_message(const MineViewport *viewport, int y, Style style, const char *text)
{
    int width = keys_length(text) + 2;
    int x = viewport->window.x + max_int(viewport->window.width - width, 0) / 2;
    canvas_fill(viewport->canvas, (Rect){x, y, width, 1}, ' ', style);
    canvas_keys(viewport->canvas, x + 1, y, style, style.ink == INK_WHITE ? INK_LEMON : INK_BLOOD,
                text);
}

static bool is_recent(const Pete *game, uint32_t clock)
{
    return clock && game->mine.clock - clock < REMARK_FRAMES;
}

/* Writes the most urgent message, or an empty string, into `line`. Returns its style. */
static Style choose_banner(const Pete *game, const View *view, bool roomy, char line[LINE_SIZE])
{
    PictureMemory memory = picture_memory_of(view);
    int lost_in = memory.forecast.lost_in;
    if (lost_in <= 1 && is_mine_lost(game)) {
        snprintf(line, LINE_SIZE, "%s%s%s%s",
                 roomy ? "THE FLOOD HAS CUT YOU OFF. This mine is lost." : "CUT OFF: MINE LOST.",
                 view->text.keys.forfeit ? " " : "",
                 view->text.keys.forfeit ? view->text.keys.forfeit : "",
                 view->text.keys.forfeit ? " gives it up" : "");
        return alarm;
    }
    if (is_recent(game, memory.square_at)) {
        snprintf(line, LINE_SIZE, "No hole may be two cells square%s",
                 roomy ? ": leave a wall between tunnels" : "");
        return advice;
    }
    if (memory.warning) {
        bool at_exit = lost_in == memory.forecast.exit_floods_in;
        snprintf(line, LINE_SIZE, "%s IN %2ds: %s", at_exit ? "EXIT FLOODS" : "CUT OFF", lost_in,
                 game->mine.goodies_left == 0 ? "get out!"
                 : !at_exit                   ? "go round the water"
                 : roomy                      ? "dig deep, and the water will go there first"
                                              : "dig deep!");
        return alarm;
    }
    bool all_found =
        is_recent(game, memory.last_find_at) || (view->text.tip && !game->mine.goodies_left);
    snprintf(line, LINE_SIZE, "%s",
             all_found        ? "All found! Up the shaft to the ladder"
             : view->text.tip ? view->text.tip
                              : "");
    return all_found ? good_news : quiet;
}

static void draw_ending(const MineViewport *viewport, const Pete *game, const View *view)
{
    static const char *const deaths[][2] = {
        [DEATH_WATER] = {"DROWNED!", "Water fills every tunnel in time"},
        [DEATH_EXPLOSION] = {"BLOWN UP!", "Keep off a stick and its blast"},
        [DEATH_FACE] = {"BITTEN BY THE FACE!", "Wait for it to hop to another goodie"},
        [DEATH_CREATURE] = {"CAUGHT BY A CREATURE!", "Dynamite laid behind you stops them"},
    };
    int row = game->mine.pete.cell.row < MINE_ROWS / 2 ? 15 : 7;
    int y = viewport->y + row * viewport_cell_height(viewport);
    char line[LINE_SIZE];
    if (game->phase == PHASE_OVER) {
        draw_message(viewport, y, alarm, " GAME OVER ");
        return;
    }
    if (game->phase == PHASE_LEVEL_END) {
        draw_message(viewport, y, good_news, " MINE CLEARED! 50 FOR EACH STICK ");
    } else {
        draw_message(viewport, y, alarm, deaths[game->death][0]);
        draw_message(viewport, ++y, (Style){INK_WHITE, INK_BLACK}, deaths[game->death][1]);
    }
    if (view->text.keys.hurry && game->pause >= HURRY_FROM) {
        snprintf(line, sizeof line, "%s goes on", view->text.keys.hurry);
        draw_message(viewport, y + 1, (Style){INK_WHITE, INK_BLACK}, line);
    }
}

/* Draws an arrow at the window's edge towards a place that is off screen by at most `within`
 * columns. */
static void point_to(const MineViewport *viewport, Place place, int within, const char *label,
                     Style style)
{
    int scale = (int)viewport->scale, right = viewport->window.x + viewport->window.width;
    int x = viewport->x + place.column * scale,
        y = viewport->y + place.row * viewport_cell_height(viewport);
    if (x + scale <= viewport->window.x && viewport->window.x - x <= within * scale)
        canvas_printf(viewport->canvas, viewport->window.x, y, style, "◄%s", label);
    else if (x >= right && x - right < within * scale)
        canvas_printf(viewport->canvas, right - 1 - utf8_length(label), y, style, "%s►", label);
}

void draw_pointers(const MineViewport *viewport, const Pete *game)
{
    const Mine *mine = &game->mine;
    if (game->phase != PHASE_PLAY)
        return;
    if (mine->goodies_left == 0) {
        int x = viewport->x + (SHAFT + 1) * (int)viewport->scale;
        if (x > viewport->window.x && x <= viewport->window.x + viewport->window.width)
            canvas_text(viewport->canvas, x,
                        viewport->y + LADDER_ROW * viewport_cell_height(viewport), good_news,
                        "◄ EXIT ");
        point_to(viewport, (Place){SHAFT, LADDER_ROW}, MINE_COLUMNS, " EXIT ", good_news);
    }
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            point_to(viewport, mine->creatures[slot].cell, NEAR_COLUMNS, "&",
                     (Style){INK_CREATURE, INK_BLACK});
}

void draw_notices(const MineViewport *viewport, const Pete *settled, const View *view)
{
    char line[LINE_SIZE];
    int sky = viewport->y + SURFACE_ROWS * viewport_cell_height(viewport) - 1;
    if (settled->phase != PHASE_PLAY) {
        draw_ending(viewport, settled, view);
        return;
    }
    Style style = choose_banner(settled, view, viewport->window.width >= ROOMY, line);
    if (view->options.insight)
        describe_chase_arrows(settled, view->options.insight - 1, line, sizeof line);
    if (*line)
        draw_message(viewport, sky, view->options.insight ? quiet : style, line);
}
