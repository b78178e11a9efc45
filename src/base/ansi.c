/* Colour and cursor sequences for the cells that have changed. */
#include "base/ansi.h"

#include <string.h>

#include "base/pen.h"

static void set_colour(Text *out, int colour, int base)
{
    if (colour == OWN_COLOUR)
        text_printf(out, "\033[%dm", base + 9);
    else if (colour >= 16)
        text_printf(out, "\033[%d;5;%dm", base + 8, colour);
    else
        text_printf(out, "\033[%dm", colour < 8 ? base + colour : base + 60 + colour - 8);
}

static void change_pen(Text *out, const Look *look, const Pen *from, Pen to)
{
    if (look->colours == 8 && (!from || from->bold != to.bold))
        text_add_string(out, to.bold ? "\033[1m" : "\033[22m");
    if (look->colours && (!from || from->ink != to.ink))
        set_colour(out, to.ink, 30);
    if (look->colours && (!from || from->paper != to.paper))
        set_colour(out, to.paper, 40);
}

void ansi_update(Canvas *shown, const Canvas *canvas, Text *out)
{
    if (!shown->cells) {
        canvas_resize(shown, canvas->width, canvas->height);
        memset(shown->cells, 0, (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
        text_add_string(out, "\033[?25l\033[2J");
    }
    const Cell *last = NULL;
    Pen last_pen = {0};
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell_equals(*cell, *canvas_cell(shown, x, y)))
                continue;
            if (x == 0 || last != cell - 1)
                text_printf(out, "\033[%d;%dH", y + 1, x + 1);
            Pen pen = pen_for(&canvas->look, *cell);
            change_pen(out, &canvas->look, last ? &last_pen : NULL, pen);
            text_add_character(out, pen.glyph);
            last_pen = pen;
            *canvas_cell(shown, x, y) = *cell;
            last = cell;
        }
}
