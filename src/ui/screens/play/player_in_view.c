/* Finds the area round the figure, and slides a text picture so that a card fits beside it. */
#include "ui/screens/play/player_in_view.h"

#include "ui/widgets/card.h"
#include "ui/widgets/drawing.h"

#include <string.h>

/* Whatever killed the player is within the margins. */
enum { MARGIN_COLUMNS = 6, MARGIN_ROWS = 1, CARD_COLUMNS = CARD_TEXT_WIDTH + 4 };
enum { LOW_WINDOW = 24 }; /* in fewer rows, a card has room only if the figure is at the top */

Rect area_round_figure(const Canvas *canvas)
{
    Rect figure = canvas->player_area;
    if (figure.width <= 0)
        return figure;
    return (Rect){figure.x - MARGIN_COLUMNS, figure.y - MARGIN_ROWS,
                  figure.width + 2 * MARGIN_COLUMNS, figure.height + 2 * MARGIN_ROWS};
}

/* The columns that come free are mostly under the card. Each row's last colour fills them. */
static void slide_left(Canvas *canvas, Rect area, int by)
{
    int right = area.x + area.width;
    for (int y = area.y; y < area.y + area.height; y++) {
        Style last = canvas_cell(canvas, right - 1, y)->style;
        memmove(canvas_cell(canvas, area.x, y), canvas_cell(canvas, area.x + by, y),
                (size_t)(area.width - by) * sizeof(Cell));
        canvas_fill(canvas, (Rect){right - by, y, by, 1}, ' ', last);
    }
    canvas->scrolled_to += by;
    canvas->player_area.x -= by;
}

/* The rows that come free are under the card. */
static void slide_up(Canvas *canvas, Rect area, int by)
{
    for (int y = area.y; y < area.y + area.height - by; y++)
        memcpy(canvas_cell(canvas, area.x, y), canvas_cell(canvas, area.x, y + by),
               (size_t)area.width * sizeof(Cell));
    canvas_fill(canvas, rows_after(area, area.height - by), ' ', STYLE_TEXT);
    canvas->scrolled_down += by;
    canvas->player_area.y -= by;
}

Rect make_room_beside_figure(Canvas *canvas)
{
    Rect around = area_round_figure(canvas);
    if (around.width <= 0)
        return around;
    Rect scene = rect_overlap(canvas->scrolling, canvas_bounds(canvas));
    int lacking = around.x + around.width + CARD_COLUMNS - canvas->width;
    bool has_room = lacking <= 0 || around.x >= CARD_COLUMNS;
    if (has_room || canvas->has_bitmap)
        return around;
    int above = around.y - scene.y;
    if (around.x - lacking >= scene.x && lacking < scene.width) {
        slide_left(canvas, scene, lacking);
        around.x -= lacking;
    } else if (canvas->height < LOW_WINDOW && above > 0 && above < scene.height) {
        slide_up(canvas, scene, above);
        around.y -= above;
    }
    return around;
}
