/* Labels the charge and the exit, and points to the things that are out of view. */
#include "base/numbers.h"
#include "games/pete/draw/forecast.h"
#include "games/pete/draw/picture.h"
#include "games/pete/rules/rules.h"

enum { NEAR_CELLS = 12, INK_ARROW = COLOUR(220, BASIC_WHITE) };

static Rect area_of(const MineViewport *viewport, Rect cells)
{
    int scale = (int)viewport->scale, height = viewport_cell_height(viewport);
    return (Rect){viewport->x + cells.x * scale, viewport->y + cells.y * height,
                  cells.width * scale, cells.height * height};
}

/* Returns the side of the window beyond which an area lies, or WAYS if any of it is in view. */
static Way side_beyond(Rect window, Rect area)
{
    if (area.x + area.width <= window.x)
        return WAY_LEFT;
    if (area.x >= window.x + window.width)
        return WAY_RIGHT;
    if (area.y + area.height <= window.y)
        return WAY_UP;
    return area.y >= window.y + window.height ? WAY_DOWN : WAYS;
}

/* Draws a label with an arrow, at the point of the window's edge that is nearest to a place. It
 * draws nothing if the place is in view, or is more than `within` cells away. */
static void point_to(const MineViewport *viewport, Place place, int within, const char *label,
                     Style style)
{
    static const char *const formats[WAYS][2] = {[WAY_UP] = {"▲", ""},
                                                 [WAY_DOWN] = {"▼", ""},
                                                 [WAY_LEFT] = {"◄", ""},
                                                 [WAY_RIGHT] = {"", "►"}};
    Rect window = viewport->window, area = area_of(viewport, (Rect){place.column, place.row, 1, 1});
    Rect near = area_of(viewport, (Rect){place.column - within, place.row - within, 2 * within + 1,
                                         2 * within + 1});
    Way side = side_beyond(window, area);
    if (side == WAYS || side_beyond(window, near) != WAYS)
        return;
    Phrase text = phrase_of("%s%s%s", formats[side][0], label, formats[side][1]);
    int last_x = window.x + window.width - utf8_length(text.text);
    canvas_text(viewport->canvas, clamp_int(area.x, window.x, last_x),
                clamp_int(area.y, window.y, window.y + window.height - 1), style, text.text);
}

static void label_place(const MineViewport *viewport, Place place, const char *label, Style style)
{
    Rect area = area_of(viewport, (Rect){place.column, place.row, 1, 1});
    if (side_beyond(viewport->window, area) == WAYS)
        canvas_printf(viewport->canvas, area.x + area.width, area.y, style, "◄%s", label);
}

void draw_pointers(const MineViewport *viewport, const Pete *game)
{
    const Mine *mine = &game->mine;
    if (game->phase != PHASE_PLAY)
        return;
    if (big_charge(mine)) {
        label_place(viewport, BIG_CHARGE_PLACE, " Charge ", STYLE_ALARM);
        point_to(viewport, BIG_CHARGE_PLACE, MINE_ROWS, " Charge ", STYLE_ALARM);
    }
    if (mine->goodies_left == 0) {
        label_place(viewport, (Place){SHAFT, LADDER_ROW}, " Exit ", STYLE_SUCCESS);
        point_to(viewport, (Place){SHAFT, LADDER_ROW}, MINE_COLUMNS, " Exit ", STYLE_SUCCESS);
    }
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            point_to(viewport, mine->creatures[slot].cell, NEAR_CELLS, "&",
                     (Style){INK_CREATURE, INK_BLACK});
}

/* An edge is blue up to the level of the flood. */
static void draw_edge(const MineViewport *viewport, const Mine *mine, int x)
{
    Rect edge = {x, viewport->window.y, 1, viewport->window.height};
    Rect flooded = area_of(viewport, (Rect){0, mine->flood.mark, 1, MINE_ROWS});
    flooded = rect_overlap(edge, (Rect){x, flooded.y, 1, flooded.height});
    fill_panel(viewport->canvas, edge);
    if (mine->flood.begun)
        canvas_fill(viewport->canvas, flooded, U'≈', (Style){INK_RIPPLE, INK_WATER});
}

static void point_to_goodie(const MineViewport *viewport, Rect frame, Goodie goodie)
{
    static const uint_least32_t arrows[WAYS] = {
        [WAY_UP] = U'▲', [WAY_DOWN] = U'▼', [WAY_LEFT] = U'◄', [WAY_RIGHT] = U'►'};
    Rect area = area_of(viewport, goodie_area(goodie));
    Way side = side_beyond(viewport->window, area);
    if (side == WAYS)
        return;
    int x = clamp_int(area.x, viewport->window.x, frame.x + frame.width - 1);
    int y = clamp_int(area.y, frame.y, frame.y + frame.height - 1);
    if (side == WAY_LEFT)
        x = frame.x;
    Colour paper = canvas_cell(viewport->canvas, x, y)->style.paper;
    bool has_label = paper == STYLE_ALARM.paper || paper == STYLE_SUCCESS.paper;
    if (!has_label && !rect_holds(viewport->canvas->player_area, x, y))
        canvas_mark(viewport->canvas, x, y, arrows[side], INK_ARROW);
}

void draw_edges(const MineViewport *viewport, Rect frame, const Pete *game)
{
    if (frame.x < viewport->window.x)
        draw_edge(viewport, &game->mine, frame.x);
    draw_edge(viewport, &game->mine, frame.x + frame.width - 1);
    for (int i = 0; i < game->goodie_count && game->phase == PHASE_PLAY; i++)
        if (!game->goodies[i].collected)
            point_to_goodie(viewport, frame, game->goodies[i]);
}
