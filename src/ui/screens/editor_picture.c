/* The drawing, with the brushes above it and the verdict and the keys below. */
#include "ui/screens/editor_picture.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <string.h>

enum { WIDE = 78, MARGIN = 8 };

static Cell look_of(const EditorInfo *editor_info, char symbol, const DisplayMode *display)
{
    if (symbol == editor_info->brushes[0].symbol && display->colours >= 256)
        return (Cell){' ', {INK_BLACK, editor_info->brushes[0].style.ink}};
    for (int i = 0; i < editor_info->brush_count; i++)
        if (editor_info->brushes[i].symbol == symbol)
            return (Cell){editor_info->brushes[i].glyph, editor_info->brushes[i].style};
    return (Cell){(uint8_t)symbol, STYLE_DIM};
}

static void draw_cells(const EditorView *editor_view, Canvas *canvas, Rect area)
{
    const MapDocument *document = editor_view->document;
    for (int row = 0; row < area.height; row++)
        for (int x = 0; x < area.width; x++) {
            Cell cell =
                look_of(document->editor_info, document->cells[row][editor_view->first_column + x],
                        &canvas->display);
            canvas_put(canvas, area.x + x, area.y + row, cell.glyph, cell.style);
        }
    if (editor_view->faulty_row >= 0)
        canvas_put(canvas, area.x, area.y + editor_view->faulty_row, 0x25ba,
                   (Style){INK_RED, INK_BLACK});
    char under = document->cells[editor_view->row][editor_view->column];
    canvas_put(canvas, area.x + editor_view->column - editor_view->first_column,
               area.y + editor_view->row, canvas->display.colours ? (uint8_t)under : '+',
               (Style){INK_BLACK, editor_view->pen_down ? INK_LIME : INK_WHITE});
}

static void draw_brushes(const EditorView *editor_view, Canvas *canvas, Rect area, int y)
{
    const EditorInfo *editor_info = editor_view->document->editor_info;
    int x = area.x;
    for (int i = 0; i < editor_info->brush_count; i++) {
        bool chosen = i == editor_view->brush;
        x = canvas_printf(canvas, x, y, STYLE_KEY, "%d", i + 1);
        x = canvas_printf(
                canvas, x, y, chosen ? STYLE_CHOSEN : STYLE_TEXT, "%s%s", chosen ? "►" : " ",
                area.width >= WIDE || chosen ? editor_info->brushes[i].name
                                             : (char[]){editor_info->brushes[i].symbol, 0}) +
            1;
    }
    if (area.width >= WIDE)
        canvas_printf(canvas, area.x + area.width - 28, y, STYLE_TEXT, "%-8s  row %2d column %2d%s",
                      editor_view->pen_down ? "pen down" : "", editor_view->row + 1,
                      editor_view->column + 1, editor_view->unsaved ? " *" : "");
    else
        canvas_printf(canvas, area.x + area.width - 9, y, STYLE_TEXT, "%3s %2d,%2d",
                      editor_view->pen_down ? "pen" : "", editor_view->row + 1,
                      editor_view->column + 1);
}

static void draw_foot(const EditorView *editor_view, Canvas *canvas, Rect area, int y)
{
    bool wide = area.width >= WIDE;
    if (!editor_view->playable || *editor_view->verdict.text)
        draw_wrapped(canvas, (Rect){area.x, y, area.width, 2},
                     editor_view->playable ? STYLE_GOOD : (Style){INK_ORANGE, INK_BLACK},
                     editor_view->verdict.text);
    else
        canvas_text(canvas, area.x, y, STYLE_DIM, editor_view->name);
    if (!wide && utf8_length(editor_view->verdict.text) <= area.width)
        draw_keys(canvas, area.x, y + 1, "[Space] paint  [Enter] pen  [r] redo");
    draw_keys(canvas, area.x, y + 2,
              !wide ? "[u] undo  [p] play  [b] bot  [q] quit"
                    : "[Space] paint  [Enter] pen  [u] undo  [r] redo  [p] play  [b] bot  [v] "
                      "watch bot  [q] quit");
}

void editor_view_draw(EditorView *editor_view, Canvas *canvas)
{
    Rect area = canvas_centred(canvas, min_int(canvas->width, TEXT_MAP_COLUMNS), LEAST_HEIGHT);
    Rect grid = {area.x, area.y + 1, area.width, editor_view->document->editor_info->rows};
    int across = editor_view->column - editor_view->first_column;
    if (across < MARGIN || across >= area.width - MARGIN)
        editor_view->first_column = editor_view->column - area.width / 2;
    editor_view->first_column =
        clamp_int(editor_view->first_column, 0, TEXT_MAP_COLUMNS - area.width);
    draw_brushes(editor_view, canvas, area, area.y);
    draw_cells(editor_view, canvas, grid);
    draw_foot(editor_view, canvas, area, grid.y + grid.height);
}
