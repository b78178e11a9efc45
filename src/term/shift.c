#include "term/shift.h"

#include "base/memory.h"
#include "term/entry.h"
#include "term/pairs.h"

#include <stdlib.h>
#include <string.h>

/* Rough costs in bytes. */
enum { PICTURE_COST = 20, MOVE_COST = 7, COLOUR_COST = 16, SHIFT_COST = 9 };

typedef struct {
    int by, count; /* to the left if positive */
    int delete_at, insert_at;
    bool *rows;
} Shift;

/* What an inserted cell holds: where erasing takes the pen's paper, often just what is wanted. */
static Cell blank_for(const Canvas *canvas, const Shift *shift, int y)
{
    return (Cell){' ', canvas_cell(canvas, shift->insert_at, y)->style};
}

static bool blanks_take_colour(const Canvas *canvas)
{
    return canvas->look.colours == 0 || tigetflag("bce") > 0;
}

/* The cost of drawing a row, after a shift or, if that is NULL, as it stands. */
static int row_cost(const Canvas *canvas, const Canvas *shown, int y, const Shift *shift)
{
    Rect area = canvas->scrolling;
    Cell blank = shift && blanks_take_colour(canvas) ? blank_for(canvas, shift, y) : (Cell){0};
    int cost = shift ? SHIFT_COST : 0, last_drawn = -2;
    Style pen = {0};
    for (int x = 0; x < canvas->width; x++) {
        Cell cell = *canvas_cell(canvas, x, y);
        int from = shift && rect_holds(area, x, y) ? x + shift->by : x;
        if (cell_equals(cell, from == x || rect_holds(area, from, y) ? *canvas_cell(shown, from, y)
                                                                     : blank))
            continue;
        cost += (cell.glyph > '~' ? 3 : 1) + (x == last_drawn + 1 ? 0 : MOVE_COST);
        cost += cell.style.ink == pen.ink && cell.style.paper == pen.paper ? 0 : COLOUR_COST;
        pen = cell.style;
        last_drawn = x;
    }
    return cost;
}

static bool can_shift(const Canvas *canvas, const Canvas *shown, const Shift *shift)
{
    return shift->count > 0 && shift->count < canvas->scrolling.width / 2 &&
           memcmp(&canvas->scrolling, &shown->scrolling, sizeof(Rect)) == 0 &&
           *entry_string("dch") && *entry_string("ich") && *entry_string("cud1");
}

static void tell_curses(const Canvas *canvas, const Shift *shift, int y)
{
    cchar_t blank;
    if (!blanks_take_colour(canvas) || !pairs_character(blank_for(canvas, shift, y), &blank))
        setcchar(&blank, L" ", A_NORMAL, 0, NULL);
    for (int i = 0; i < shift->count; i++)
        mvwdelch(curscr, y, shift->delete_at);
    for (int i = 0; i < shift->count; i++)
        mvwins_wch(curscr, y, shift->insert_at, &blank);
}

/* Goes down one column, so that most rows are reached with a single line feed. */
static void edit_column(const Canvas *canvas, const Shift *shift, bool inserting, Text *out)
{
    int last = -2, pen = -1;
    for (int y = 0; y < canvas->height; y++) {
        if (!shift->rows[y])
            continue;
        if (y == last + 1)
            entry_expand(entry_string("cud1"), out);
        else
            entry_expand(
                tiparm(entry_string("cup"), y, inserting ? shift->insert_at : shift->delete_at),
                out);
        int paper = pairs_paper(blank_for(canvas, shift, y).style.paper);
        if (inserting && paper != pen)
            entry_expand(tiparm(entry_string("setab"), pen = paper), out);
        if (!inserting && shift->count == 1 && *entry_string("dch1"))
            entry_expand(entry_string("dch1"), out);
        else
            entry_expand(tiparm(entry_string(inserting ? "ich" : "dch"), shift->count), out);
        last = y;
    }
    if (pen >= 0)
        entry_expand(entry_string("op"), out);
}

int shift_rows(const Canvas *canvas, const Canvas *shown, Text *out)
{
    Rect area = canvas->scrolling;
    int by = canvas->scrolled_to - shown->scrolled_to;
    int far_end = area.x + area.width - abs(by);
    Shift shift = {by, abs(by), by > 0 ? area.x : far_end, by > 0 ? far_end : area.x,
                   allocate((size_t)canvas->height * sizeof(bool))};
    bool possible = can_shift(canvas, shown, &shift);
    int total = PICTURE_COST, last = -1;
    for (int y = 0; y < canvas->height; y++) {
        if (memcmp(canvas_cell(canvas, 0, y), canvas_cell(shown, 0, y),
                   (size_t)canvas->width * sizeof(Cell)) == 0)
            continue;
        int cost = row_cost(canvas, shown, y, NULL);
        int shifted =
            possible && rect_holds(area, area.x, y) ? row_cost(canvas, shown, y, &shift) : cost;
        shift.rows[y] = shifted < cost;
        total += shift.rows[y] ? shifted : cost;
        if (shift.rows[y])
            tell_curses(canvas, &shift, last = y);
    }
    if (last >= 0) {
        edit_column(canvas, &shift, false, out);
        edit_column(canvas, &shift, true, out);
    }
    free(shift.rows);
    return total;
}
