/* Estimates the bytes that each way of updating a row would take, and picks the cheapest. */
#include "gfx/scroll_plan.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Rough costs in bytes. */
enum { PICTURE_COST = 20, MOVE_COST = 7, COLOUR_COST = 16, SHIFT_COST = 9 };

/* The running cost of drawing one row from left to right. */
typedef struct {
    int bytes;
    const Cell *cursor; /* the cell after the last one drawn */
    Style pen;
} RowCost;

static void add_cell(RowCost *cost, const Cell *cell)
{
    cost->bytes += cell->glyph > '~' ? 3 : 1;
    if (cell != cost->cursor)
        cost->bytes += MOVE_COST;
    if (cell->style.ink != cost->pen.ink || cell->style.paper != cost->pen.paper)
        cost->bytes += COLOUR_COST;
    cost->pen = cell->style;
    cost->cursor = cell + 1;
}

static void add_differences(RowCost *cost, const Cell *wanted, const Cell *shown, int count)
{
    if (memcmp(wanted, shown, (size_t)count * sizeof(Cell)) == 0)
        return;
    for (int i = 0; i < count; i++)
        if (!cell_equals(wanted[i], shown[i]))
            add_cell(cost, &wanted[i]);
}

static void add_all_but(RowCost *cost, const Cell *wanted, Cell blank, int count)
{
    for (int i = 0; i < count; i++)
        if (!cell_equals(wanted[i], blank))
            add_cell(cost, &wanted[i]);
}

/* The cost of drawing a row once the shift has moved it up or down, and perhaps sideways. */
static int row_cost(const Canvas *canvas, const Canvas *shown, const ScrollPlan *shift, int y,
                    bool sideways)
{
    Rect area = canvas->scrolling;
    int from_y = rect_holds(area, area.x, y) ? y + shift->up : y;
    const Cell *wanted = canvas_cell(canvas, 0, y);
    RowCost cost = {0};
    if (from_y != y && !rect_holds(area, area.x, from_y)) {
        add_all_but(&cost, wanted, (Cell){0}, canvas->width);
        return cost.bytes;
    }
    const Cell *old = canvas_cell(shown, 0, from_y);
    if (!sideways) {
        add_differences(&cost, wanted, old, canvas->width);
        return cost.bytes;
    }
    Cell blank = shift->coloured_blanks ? scroll_blank(canvas, shift, y) : (Cell){0};
    int right = area.x + area.width, moved_to = shift->by > 0 ? area.x : area.x + shift->count;
    add_differences(&cost, wanted, old, area.x);
    if (shift->by < 0)
        add_all_but(&cost, wanted + shift->insert_at, blank, shift->count);
    add_differences(&cost, wanted + moved_to, old + moved_to + shift->by,
                    area.width - shift->count);
    if (shift->by > 0)
        add_all_but(&cost, wanted + shift->insert_at, blank, shift->count);
    add_differences(&cost, wanted + right, old + right, canvas->width - right);
    return SHIFT_COST + cost.bytes;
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
