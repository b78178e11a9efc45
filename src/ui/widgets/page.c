/* Shares the window between a page's title, list and panel. */
#include "ui/widgets/page.h"

#include "base/numbers.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

enum { WIDEST_BODY = 110, ROOMY_HEIGHT = 20, FEWEST_LIST_ROWS = 5, DIVIDER_WIDTH = 3 };

Rect page_begin(const Screen *screen, Canvas *canvas, const char *title)
{
    Rect room = area_above_footer(screen, canvas);
    int width = canvas->width < WIDE_PAGE ? room.width : min_int(room.width - 2, WIDEST_BODY);
    int x = (room.width - width) / 2, gap = canvas->height >= ROOMY_HEIGHT;
    canvas_fill(canvas, row_of(room, 0), ' ', STYLE_TITLE);
    draw_line(canvas, (Rect){x + 2, 0, width - 2, 1}, STYLE_TITLE, title);
    return (Rect){x, 1 + gap, width, room.height - 1 - 2 * gap};
}

void page_draw_list(Screen *screen, Canvas *canvas, Rect area)
{
    list_draw(&screen->list, canvas, area, screen == screens_top(screen->app));
}

Rect page_draw_list_and_panel(Screen *screen, Canvas *canvas, Rect body, int list_columns,
                              int panel_rows)
{
    Rect list = body, panel = body;
    if (canvas->width >= WIDE_PAGE) {
        list.width = list_columns;
        panel.x += list_columns + DIVIDER_WIDTH;
        panel.width -= list_columns + DIVIDER_WIDTH;
        canvas_fill(canvas, (Rect){panel.x - 2, body.y, 1, body.height}, U'│', STYLE_DIM);
    } else {
        int least = min_int(screen->list.count, FEWEST_LIST_ROWS);
        bool has_room = panel_rows > 0 && body.height - panel_rows - 1 >= least;
        if (has_room)
            list.height = min_int(screen->list.count, body.height - panel_rows - 1);
        panel = (Rect){body.x + 1, body.y + list.height + 1, body.width - 2,
                       has_room ? body.height - list.height - 1 : 0};
    }
    page_draw_list(screen, canvas, list);
    return panel;
}

void page_draw(Screen *screen, Canvas *canvas)
{
    Rect body = page_begin(screen, canvas, screen->type->name);
    body.width = min_int(body.width, max_int(list_width(&screen->list), LEAST_WIDTH));
    page_draw_list(screen, canvas, body);
}

void draw_nothing(Screen *screen, Canvas *canvas)
{
    (void)screen;
    (void)canvas;
}
