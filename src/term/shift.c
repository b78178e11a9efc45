/* Choosing the rows to shift, and telling curses that they have moved. */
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
    int up; /* whole lines, first */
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

/* The cost of drawing a row once the shift has moved it up or down, and perhaps sideways. */
static int row_cost(const Canvas *canvas, const Canvas *shown, const Shift *shift, int y,
                    bool sideways)
{
    Rect area = canvas->scrolling;
    int from_y = rect_holds(area, area.x, y) ? y + shift->up : y;
    bool is_new = from_y != y && !rect_holds(area, area.x, from_y);
    if (!is_new && !sideways &&
        memcmp(canvas_cell(canvas, 0, y), canvas_cell(shown, 0, from_y),
               (size_t)canvas->width * sizeof(Cell)) == 0)
        return 0;

    Cell blank = sideways && blanks_take_colour(canvas) ? blank_for(canvas, shift, y) : (Cell){0};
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
static int choose_rows(const Canvas *canvas, const Canvas *shown, const Shift *shift)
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

/* How far the picture has scrolled, or 0 if that is too far or the terminal cannot follow. */
static int usable(int distance, int room, const char *delete, const char *insert)
{
    return distance && abs(distance) < room / 2 && *entry_string(delete) && *entry_string(insert) &&
                   *entry_string("cud1")
               ? distance
               : 0;
}

/* Curses can do this, but does not recognise lines that have also moved sideways. */
static void move_lines(const Canvas *canvas, int up, Text *out)
{
    Rect area = canvas->scrolling;
    int count = abs(up), far_end = area.y + area.height - count;
    int delete_at = up > 0 ? area.y : far_end, insert_at = up > 0 ? far_end : area.y;
    int paper = pairs_paper(canvas_cell(canvas, area.x, insert_at)->style.paper);
    if (paper >= 0) /* the new lines are drawn over, but must not flash white meanwhile */
        entry_expand(tiparm(entry_string("setab"), paper), out);
    entry_expand(tiparm(entry_string("cup"), delete_at, 0), out);
    entry_expand(tiparm(entry_string("dl"), count), out);
    entry_expand(tiparm(entry_string("cup"), insert_at, 0), out);
    entry_expand(tiparm(entry_string("il"), count), out);
    if (paper >= 0)
        entry_expand(entry_string("op"), out);
    wmove(curscr, delete_at, 0);
    winsdelln(curscr, -count);
    wmove(curscr, insert_at, 0);
    winsdelln(curscr, count);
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
            entry_expand(
                (pen = paper) < 0 ? entry_string("op") : tiparm(entry_string("setab"), paper), out);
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
    bool same_area = memcmp(&area, &shown->scrolling, sizeof area) == 0;
    int by =
        same_area ? usable(canvas->scrolled_to - shown->scrolled_to, area.width, "dch", "ich") : 0;
    int up = same_area
                 ? usable(canvas->scrolled_down - shown->scrolled_down, area.height, "dl", "il")
                 : 0;
    int far_end = area.x + area.width - abs(by);
    Shift shift = {.by = by,
                   .count = abs(by),
                   .delete_at = by > 0 ? area.x : far_end,
                   .insert_at = by > 0 ? far_end : area.x,
                   .rows = allocate((size_t)canvas->height * sizeof(bool))};
    int cost = choose_rows(canvas, shown, &shift);
    if (up != 0) {
        shift.up = up;
        shift.up = choose_rows(canvas, shown, &shift) < cost ? up : 0;
        cost = choose_rows(canvas, shown, &shift);
    }
    if (shift.up != 0)
        move_lines(canvas, up, out);
    for (int y = 0; y < canvas->height; y++)
        if (shift.rows[y])
            tell_curses(canvas, &shift, y);
    edit_column(canvas, &shift, false, out);
    edit_column(canvas, &shift, true, out);
    free(shift.rows);
    return cost;
}
