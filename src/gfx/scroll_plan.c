/* Estimates the bytes that each way of updating a row would take, and picks the cheapest. */
#include "gfx/scroll_plan.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Rough costs in bytes. */
enum { PICTURE_COST = 20, MOVE_COST = 7, COLOUR_COST = 16, SHIFT_COST = 9 };

/* The cost of drawing a row once the shift has moved it up or down, and perhaps sideways. */
static int row_cost(const Canvas *canvas, const Canvas *shown, const ScrollPlan *shift, int y,
                    bool sideways)
{
    Rect area = canvas->scrolling;
    int from_y = rect_holds(area, area.x, y) ? y + shift->up : y;
    bool is_new = from_y != y && !rect_holds(area, area.x, from_y);
    if (!is_new && !sideways && canvas_rows_equal(canvas, y, shown, from_y))
        return 0;

    Cell blank = sideways && shift->coloured_blanks ? scroll_blank(canvas, shift, y) : (Cell){0};
    int cost = sideways ? SHIFT_COST : 0, last_drawn = -2;
    Style pen = {0};
    for (int x = 0; x < canvas->width; x++) {
        Cell cell = *canvas_cell(canvas, x, y);
        int from_x = sideways && rect_holds(area, x, y) ? x + shift->by : x;
        bool vacated = from_x != x && !rect_holds(area, from_x, y);
        if (!is_new && cell_equals(cell, vacated ? blank : *canvas_cell(shown, from_x, from_y)))
            continue;
        cost += (cell.glyph > '~' ? 3 : 1) + (x == last_drawn + 1 ? 0 : MOVE_COST);
        cost += cell.style.ink == pen.ink && cell.style.paper == pen.paper ? 0 : COLOUR_COST;
        pen = cell.style;
        last_drawn = x;
    }
    return cost;
}

/* Chooses the rows to shift sideways, and returns the cost of the whole picture. */
static int choose_rows(const Canvas *canvas, const Canvas *shown, const ScrollPlan *shift)
{
    int total = PICTURE_COST;
    for (int y = 0; y < canvas->height; y++) {
        int cost = row_cost(canvas, shown, shift, y, false);
        bool may_shift =
            cost > 0 && shift->by != 0 && rect_holds(canvas->scrolling, canvas->scrolling.x, y);
        int shifted = may_shift ? row_cost(canvas, shown, shift, y, true) : cost;
        shift->rows[y] = shifted < cost;
        total += shift->rows[y] ? shifted : cost;
    }
    return total;
}

static int usable(int distance, int room, bool possible)
{
    return possible && abs(distance) < room / 2 ? distance : 0;
}

ScrollPlan plan_scroll(const Canvas *canvas, const Canvas *shown, ScrollAbilities can)
{
    Rect area = canvas->scrolling;
    bool same_area = memcmp(&area, &shown->scrolling, sizeof area) == 0;
    int by =
        usable(canvas->scrolled_to - shown->scrolled_to, area.width, same_area && can.sideways);
    int up =
        usable(canvas->scrolled_down - shown->scrolled_down, area.height, same_area && can.lines);
    int far_end = area.x + area.width - abs(by);
    ScrollPlan shift = {.by = by,
                        .count = abs(by),
                        .delete_at = by > 0 ? area.x : far_end,
                        .insert_at = by > 0 ? far_end : area.x,
                        .rows = allocate((size_t)canvas->height * sizeof(bool)),
                        .coloured_blanks = can.coloured_blanks};
    shift.cost = choose_rows(canvas, shown, &shift);
    if (up != 0) {
        shift.up = up;
        shift.up = choose_rows(canvas, shown, &shift) < shift.cost ? up : 0;
        shift.cost = choose_rows(canvas, shown, &shift);
    }
    return shift;
}
