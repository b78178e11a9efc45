#include "term/shift.h"

#include "base/memory.h"
#include "term/entry.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

/* Rough costs in bytes. */
enum { PICTURE_COST = 20, MOVE_COST = 7, COLOUR_COST = 12, SHIFT_COST = 9 };

/* The cost of drawing a row if the scrolling part had first been moved left by so many columns. */
static int row_cost(const Canvas *canvas, const Canvas *shown, int y, int by)
{
    Rect area = canvas->scrolling;
    int cost = 0, last_drawn = -2;
    Style pen = {0};
    for (int x = 0; x < canvas->width; x++) {
        Cell cell = *canvas_cell(canvas, x, y);
        bool moves = by != 0 && rect_holds(area, x, y);
        bool vacated = moves && !rect_holds(area, x + by, y);
        if (!vacated && cell_equals(cell, *canvas_cell(shown, moves ? x + by : x, y)))
            continue;
        cost += (cell.glyph > '~' ? 3 : 1) + (x == last_drawn + 1 ? 0 : MOVE_COST);
        cost += cell.style.ink == pen.ink && cell.style.paper == pen.paper ? 0 : COLOUR_COST;
        pen = cell.style;
        last_drawn = x;
    }
    return cost;
}

static bool can_shift(const Canvas *canvas, const Canvas *shown, int by)
{
    return by != 0 && abs(by) < canvas->scrolling.width / 2 &&
           memcmp(&canvas->scrolling, &shown->scrolling, sizeof(Rect)) == 0 &&
           *entry_string("dch") && *entry_string("ich");
}

/* Goes down one column, so that most rows are reached with a single line feed. */
static void edit_column(const bool *rows, int height, int x, const char *one, const char *many,
                        int count, Text *out)
{
    int last = -2;
    for (int y = 0; y < height; y++) {
        if (!rows[y])
            continue;
        bool next_row = y == last + 1 && *entry_string("cud1");
        entry_expand(next_row ? entry_string("cud1") : tiparm(entry_string("cup"), y, x), out);
        entry_expand(count == 1 && *one ? one : tiparm(many, count), out);
        last = y;
    }
}

int shift_rows(const Canvas *canvas, Canvas *shown, Text *out)
{
    Rect area = canvas->scrolling;
    int by = canvas->scrolled_to - shown->scrolled_to;
    int count = abs(by);
    int delete_at = by > 0 ? area.x : area.x + area.width - count;
    int insert_at = by > 0 ? area.x + area.width - count : area.x;
    bool possible = can_shift(canvas, shown, by);
    bool *rows = allocate((size_t)canvas->height * sizeof *rows);
    int total = PICTURE_COST, first = -1;

    for (int y = 0; y < canvas->height; y++) {
        if (memcmp(canvas_cell(canvas, 0, y), canvas_cell(shown, 0, y),
                   (size_t)canvas->width * sizeof(Cell)) == 0)
            continue;
        int cost = row_cost(canvas, shown, y, 0);
        int shifted = possible && rect_holds(area, area.x, y)
                          ? row_cost(canvas, shown, y, by) + SHIFT_COST
                          : cost;
        rows[y] = shifted < cost;
        total += rows[y] ? shifted : cost;
        for (int i = 0; rows[y] && i < count; i++)
            mvwdelch(curscr, y, delete_at);
        for (int i = 0; rows[y] && i < count; i++)
            mvwinsch(curscr, y, insert_at, ' ');
        if (rows[y] && first < 0)
            first = y;
    }
    if (first >= 0) {
        edit_column(rows, canvas->height, delete_at, entry_string("dch1"), entry_string("dch"),
                    count, out);
        edit_column(rows, canvas->height, insert_at, "", entry_string("ich"), count, out);
        mvcur(-1, -1, first, insert_at); /* curses no longer knows where the cursor is */
    }
    free(rows);
    return total;
}
