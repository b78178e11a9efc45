/* Scrolls what the terminal already shows, and then redraws the cells that still differ. */
#include "gfx/ansi.h"

#include "gfx/scroll_plan.h"

#include <stdlib.h>
#include <string.h>

enum { UNKNOWN = -2, MOST_BACKSPACES = 3 };

static void add_code(Text *out, size_t start, int code)
{
    text_add_string(out, out->length > start ? ";" : "\033[");
    text_add_number(out, code);
}

static void add_colour(Text *out, size_t start, int colour, int base)
{
    if (colour < 16) {
        add_code(out, start, base + (colour == OWN_COLOUR ? 9 : colour < 8 ? colour : colour + 52));
        return;
    }
    add_code(out, start, base + 8);
    add_code(out, start, colour & TERMINAL_RGB ? 2 : 5);
    for (int bits = colour & TERMINAL_RGB ? 16 : 0; bits >= 0; bits -= 8)
        add_code(out, start, colour >> bits & 0xff);
}

static void set_pen(AnsiWriter *ansi, TerminalCell pen, Text *out)
{
    size_t start = out->length;
    if (ansi->shown.display.colours == 0)
        return;
    if (pen.glyph == ' ') { /* any ink will do */
        pen.ink = ansi->pen.ink;
        pen.bold = ansi->pen.bold;
    }
    if (pen.bold != ansi->pen.bold)
        add_code(out, start, pen.bold ? 1 : 22);
    if (pen.ink != ansi->pen.ink)
        add_colour(out, start, pen.ink, 30);
    if (pen.paper != ansi->pen.paper)
        add_colour(out, start, pen.paper, 40);
    text_add_string(out, out->length > start ? "m" : "");
    ansi->pen = pen;
}

static void add_command(Text *out, int count, const char *letter)
{
    text_add_string(out, "\033[");
    if (count != 1)
        text_add_number(out, count);
    text_add_string(out, letter);
}

static void move_to(AnsiWriter *ansi, int x, int y, Text *out)
{
    int back = ansi->x - x;
    if (ansi->x >= 0 && y >= ansi->y && back >= 0 && back <= MOST_BACKSPACES) {
        if (y == ansi->y + 1)
            text_add_string(out, "\033D"); /* a line feed might get a carriage return on its way */
        else if (y > ansi->y)
            add_command(out, y - ansi->y, "B");
        for (; back > 0; back--)
            text_add_string(out, "\b");
    } else if (ansi->x >= 0 && ansi->y == y) {
        add_command(out, abs(back), back < 0 ? "C" : "D");
    } else {
        add_command(out, y + 1, ";");
        text_add_number(out, x + 1);
        text_add_string(out, "H");
    }
    ansi->x = x;
    ansi->y = y;
}

static void move_lines(AnsiWriter *ansi, const Canvas *canvas, int up, Text *out)
{
    Rect area = canvas->scrolling;
    int count = abs(up), new_line = scroll_inserted_line(canvas, up);
    Cell blank = {' ', canvas_cell(canvas, area.x, new_line)->style};
    set_pen(ansi, terminal_cell_for(&canvas->display, blank), out);
    move_to(ansi, 0, scroll_deleted_line(canvas, up), out);
    add_command(out, count, "M");
    move_to(ansi, 0, new_line, out);
    add_command(out, count, "L");
    /* Kitty gives inserted lines its own background, but erases in the pen's colour. */
    for (int y = new_line; y < new_line + count; y++) {
        move_to(ansi, 0, y, out);
        text_add_string(out, "\033[K");
    }
    memmove(canvas_cell(&ansi->shown, 0, area.y + (up > 0 ? 0 : count)),
            canvas_cell(&ansi->shown, 0, area.y + (up > 0 ? count : 0)),
            (size_t)(area.height - count) * (size_t)canvas->width * sizeof(Cell));
    canvas_fill(&ansi->shown, (Rect){0, new_line, canvas->width, count}, ' ', blank.style);
}

static void move_rows(AnsiWriter *ansi, const Canvas *canvas, const ScrollPlan *shift, Text *out)
{
    Rect area = canvas->scrolling;
    for (int y = 0; y < canvas->height; y++)
        if (shift->rows[y]) {
            move_to(ansi, shift->delete_at, y, out);
            add_command(out, shift->count, "P");
        }
    for (int y = 0; y < canvas->height; y++) {
        if (!shift->rows[y])
            continue;
        Cell blank = scroll_blank(canvas, shift, y);
        move_to(ansi, shift->insert_at, y, out);
        set_pen(ansi, terminal_cell_for(&canvas->display, blank), out);
        add_command(out, shift->count, "@");
        memmove(canvas_cell(&ansi->shown, area.x + (shift->by > 0 ? 0 : shift->count), y),
                canvas_cell(&ansi->shown, area.x + (shift->by > 0 ? shift->count : 0), y),
                (size_t)(area.width - shift->count) * sizeof(Cell));
        canvas_fill(&ansi->shown, (Rect){shift->insert_at, y, shift->count, 1}, ' ', blank.style);
    }
}

/* A blank's ink is not seen, but a blank that takes the place of a bitmap is what erases it. */
static bool looks_the_same(Cell wanted, Cell shown)
{
    return wanted.glyph == ' ' && shown.glyph == ' ' && wanted.style.paper == shown.style.paper &&
           shown.style.ink != INK_CLEAR;
}

static void paint_row(AnsiWriter *ansi, const Canvas *canvas, int y, Text *out)
{
    const Cell *wanted = canvas_cell(canvas, 0, y);
    Cell *shown = canvas_cell(&ansi->shown, 0, y);
    for (int x = 0, width = canvas->width; x < width; x++) {
        if (cell_equals(wanted[x], shown[x]))
            continue;
        if (!looks_the_same(wanted[x], shown[x])) {
            TerminalCell pen = terminal_cell_for(&canvas->display, wanted[x]);
            move_to(ansi, x, y, out);
            set_pen(ansi, pen, out);
            text_add_character(out, pen.glyph);
            ansi->x = x + 1 < width ? x + 1 : UNKNOWN;
        }
        shown[x] = wanted[x];
    }
}

void ansi_update(AnsiWriter *ansi, const Canvas *canvas, Text *out)
{
    Canvas *shown = &ansi->shown;
    if (!shown->cells) {
        *ansi = (AnsiWriter){.pen = {.ink = UNKNOWN, .paper = UNKNOWN}, .x = UNKNOWN, .y = UNKNOWN};
        canvas_resize(shown, canvas->width, canvas->height);
        memset(shown->cells, 0, (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
    }
    shown->display = canvas->display;
    if (canvas->scrolled_to != shown->scrolled_to ||
        canvas->scrolled_down != shown->scrolled_down) {
        ScrollPlan shift = plan_scroll(canvas, shown, (ScrollAbilities){true, true, true});
        if (shift.up)
            move_lines(ansi, canvas, shift.up, out);
        move_rows(ansi, canvas, &shift, out);
        free(shift.rows);
    }
    for (int y = 0; y < canvas->height; y++)
        if (!canvas_rows_equal(canvas, y, shown, y))
            paint_row(ansi, canvas, y, out);
    canvas_take_scrolling(shown, canvas);
}

void ansi_place_cursor(AnsiWriter *ansi, const Canvas *canvas, Text *out)
{
    if (canvas->has_cursor)
        move_to(ansi, canvas->cursor_x, canvas->cursor_y, out);
}

void ansi_forget(AnsiWriter *ansi)
{
    canvas_free(&ansi->shown);
}
