/* The picture behind the arcade's menus. */
#include "arcade/lobby/hall.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <stdio.h>

enum { LOGO_ROWS = 5, ROOM_ROWS = 16, USUAL_HEIGHT = 24 };

static Rect area_on(const Canvas *canvas)
{
    return canvas_centred(canvas, canvas->width, min_int(canvas->height, USUAL_HEIGHT));
}

Rect hall_room(const Canvas *canvas)
{
    return (Rect){0, area_on(canvas).y + LOGO_ROWS, canvas->width, ROOM_ROWS};
}

Rect hall_footer(const Canvas *canvas)
{
    Rect area = area_on(canvas);
    int above = LOGO_ROWS + ROOM_ROWS + 1;
    return (Rect){0, area.y + above, area.width, area.height - above};
}

void hall_draw(void *hall)
{
    static const Colour shades[] = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE};
    const Visitor *visitor = ((const Hall *)hall)->visitor;
    Canvas *canvas = ((const Hall *)hall)->app->canvas;
    Rect logo = area_on(canvas), footer = hall_footer(canvas);
    char line[64];
    logo.height = LOGO_ROWS;
    draw_logo(canvas, logo, logo.y, "PROSPECTOR", shades);
    if (!*visitor->account.name)
        return;
    snprintf(line, sizeof line, "You are %s", visitor->account.name);
    canvas_text_centred(canvas, footer, footer.y - 1, STYLE_TEXT, line);
    if (visitor->is_guest)
        canvas_text_centred(canvas, footer, footer.y, STYLE_DIM,
                            "An SSH key would keep a name and games");
}

Menu hall_menu(Hall *hall, const char *title, const MenuItem *items, int count)
{
    return (Menu){.title = title,
                  .items = items,
                  .count = count,
                  .backdrop = hall_draw,
                  .context = hall,
                  .room = hall_room};
}
