/* Chooses the glyphs and colours of a map's cells. */
#include "ui/screens/editor/map_cells.h"

#include <string.h>

Brush brush_for(const EditorInfo *info, char symbol)
{
    for (int i = 0; i < info->brush_count; i++)
        if (info->brushes[i].symbol == symbol)
            return info->brushes[i];
    if (symbol == info->wall->symbol)
        return *info->wall;
    return (Brush){symbol, .style = {INK_WHITE, INK_BLOOD}};
}

bool brush_is_plain(const Brush *brush)
{
    return brush->glyphs && strcmp(brush->glyphs, "  ") == 0;
}

void draw_map_cell(Canvas *canvas, Rect place, const Brush *brush)
{
    if (brush_is_plain(brush)) {
        /* Without colours, the paper alone cannot tell one plain cell from another. */
        bool needs_symbol = !canvas->display.colours && brush->style.paper != INK_BLACK;
        canvas_fill(canvas, place, needs_symbol ? (uint8_t)brush->symbol : ' ', brush->style);
    } else if (brush->glyphs && place.width == 2 && canvas->display.utf8) {
        canvas_text(canvas, place.x, place.y, brush->style, brush->glyphs);
    } else {
        canvas_fill(canvas, place, ' ', brush->style);
        canvas_put(canvas, place.x, place.y, (uint8_t)brush->symbol, brush->style);
    }
}

int overview_height(const EditorInfo *info)
{
    return (info->rows + 1) / 2;
}

/* Of two cells that share a place, anything shows before earth, and a thing before a tunnel. */
static Brush more_important(const EditorInfo *info, Brush first, Brush second)
{
    bool is_untouched = second.symbol == info->brushes[0].symbol;
    return !is_untouched && brush_is_plain(&first) ? second : first;
}

static Brush pair_at(const EditorInfo *info, const char cells[][TEXT_MAP_COLUMNS], int x, int row)
{
    if (row >= info->rows)
        return *info->wall;
    return more_important(info, brush_for(info, cells[row][2 * x]),
                          brush_for(info, cells[row][2 * x + 1]));
}

static Colour pixel_of(const Brush *brush)
{
    return brush_is_plain(brush) || brush->style.ink == INK_BLACK ? brush->style.paper
                                                                  : brush->style.ink;
}

void draw_map_overview(Canvas *canvas, int x, int y, const EditorInfo *info,
                       const char cells[][TEXT_MAP_COLUMNS])
{
    for (int row = 0; row < info->rows; row += 2)
        for (int across = 0; across < OVERVIEW_WIDTH; across++) {
            Brush upper = pair_at(info, cells, across, row);
            Brush lower = pair_at(info, cells, across, row + 1);
            Brush both = row + 1 < info->rows ? more_important(info, upper, lower) : upper;
            if (canvas->display.utf8 && canvas->display.colours >= 16) {
                canvas_pixel(canvas, x + across, 2 * y + row, pixel_of(&upper));
                canvas_pixel(canvas, x + across, 2 * y + row + 1, pixel_of(&lower));
            } else {
                draw_map_cell(canvas, (Rect){x + across, y + row / 2, 1, 1}, &both);
            }
        }
}
