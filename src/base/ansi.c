#include "base/ansi.h"

#include <string.h>

static void set_colour(Text *out, Colour colour, int colours, bool paper)
{
    int base = paper ? 40 : 30;
    int basic = (int)colour_of_16(colour) % (paper ? colours : 16);
    if (colours == 256)
        text_printf(out, "\033[%d;5;%dm", base + 8, colour_of_256(colour));
    else
        text_printf(out, "\033[%dm", basic < 8 ? base + basic : base + 60 + basic - 8);
}

void ansi_update(Canvas *shown, const Canvas *canvas, Text *out)
{
    if (!shown->cells) {
        canvas_resize(shown, canvas->width, canvas->height);
        memset(shown->cells, 0, (size_t)canvas->width * (size_t)canvas->height * sizeof(Cell));
        text_add_string(out, "\033[?25l\033[2J");
    }
    const Cell *last = NULL;
    for (int y = 0; y < canvas->height; y++)
        for (int x = 0; x < canvas->width; x++) {
            const Cell *cell = canvas_cell(canvas, x, y);
            if (cell_equals(*cell, *canvas_cell(shown, x, y)))
                continue;
            if (x == 0 || last != cell - 1)
                text_printf(out, "\033[%d;%dH", y + 1, x + 1);
            if (canvas->look.colours && (!last || last->style.ink != cell->style.ink))
                set_colour(out, cell->style.ink, canvas->look.colours, false);
            if (canvas->look.colours && (!last || last->style.paper != cell->style.paper))
                set_colour(out, cell->style.paper, canvas->look.colours, true);
            text_add_character(out, cell->glyph);
            *canvas_cell(shown, x, y) = *cell;
            last = cell;
        }
}
