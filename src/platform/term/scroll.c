/* Shifts rows with terminfo sequences, and tells curses that they have moved. */
#include "platform/term/scroll.h"

#include "gfx/scroll_plan.h"
#include "platform/term/pairs.h"
#include "platform/term/terminfo.h"

#include <stdlib.h>

static bool has_both(const char *delete, const char *insert)
{
    return *terminfo_string(delete) && *terminfo_string(insert) && *terminfo_string("cud1");
}

/* Curses can do this, but does not recognise lines that have also moved sideways. */
static void move_lines(const Canvas *canvas, int up, Text *out)
{
    Rect area = canvas->scrolling;
    int count = abs(up);
    int delete_at = scroll_deleted_line(canvas, up), insert_at = scroll_inserted_line(canvas, up);
    int paper = pairs_paper(canvas_cell(canvas, area.x, insert_at)->style.paper);
    if (paper >= 0) /* the new lines are drawn over, but must not flash white meanwhile */
        terminfo_expand(tiparm(terminfo_string("setab"), paper), out);
    terminfo_expand(tiparm(terminfo_string("cup"), delete_at, 0), out);
    terminfo_expand(tiparm(terminfo_string("dl"), count), out);
    terminfo_expand(tiparm(terminfo_string("cup"), insert_at, 0), out);
    terminfo_expand(tiparm(terminfo_string("il"), count), out);
    if (paper >= 0)
        terminfo_expand(terminfo_string("op"), out);
    wmove(curscr, delete_at, 0);
    winsdelln(curscr, -count);
    wmove(curscr, insert_at, 0);
    winsdelln(curscr, count);
}

static void tell_curses(const Canvas *canvas, const ScrollPlan *shift, int y)
{
    cchar_t blank;
    if (!shift->coloured_blanks || !pairs_character(scroll_blank(canvas, shift, y), &blank))
        setcchar(&blank, L" ", A_NORMAL, 0, NULL);
    for (int i = 0; i < shift->count; i++)
        mvwdelch(curscr, y, shift->delete_at);
    for (int i = 0; i < shift->count; i++)
        mvwins_wch(curscr, y, shift->insert_at, &blank);
}

/* Goes down one column, so that most rows are reached with a single line feed. */
static void edit_column(const Canvas *canvas, const ScrollPlan *shift, bool inserting, Text *out)
{
    int last = -2, pen = -1;
    for (int y = 0; y < canvas->height; y++) {
        if (!shift->rows[y])
            continue;
        if (y == last + 1)
            terminfo_expand(terminfo_string("cud1"), out);
        else
            terminfo_expand(
                tiparm(terminfo_string("cup"), y, inserting ? shift->insert_at : shift->delete_at),
                out);
        int paper = pairs_paper(scroll_blank(canvas, shift, y).style.paper);
        if (inserting && paper != pen)
            terminfo_expand((pen = paper) < 0 ? terminfo_string("op")
                                              : tiparm(terminfo_string("setab"), paper),
                            out);
        if (!inserting && shift->count == 1 && *terminfo_string("dch1"))
            terminfo_expand(terminfo_string("dch1"), out);
        else
            terminfo_expand(tiparm(terminfo_string(inserting ? "ich" : "dch"), shift->count), out);
        last = y;
    }
    if (pen >= 0)
        terminfo_expand(terminfo_string("op"), out);
}

int scroll_rows(const Canvas *canvas, const Canvas *shown, Text *out)
{
    ScrollAbilities can = {has_both("dch", "ich"), has_both("dl", "il"),
                           canvas->display.colours == 0 || tigetflag("bce") > 0};
    ScrollPlan shift = plan_scroll(canvas, shown, can);
    if (shift.up != 0)
        move_lines(canvas, shift.up, out);
    for (int y = 0; y < canvas->height; y++)
        if (shift.rows[y])
            tell_curses(canvas, &shift, y);
    edit_column(canvas, &shift, false, out);
    edit_column(canvas, &shift, true, out);
    free(shift.rows);
    return shift.cost;
}
