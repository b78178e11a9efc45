/* The picture behind the arcade's menus. */
#include "arcade/lobby/hall.h"

#include "ui/kit/panel.h"

#include <stdio.h>

void hall_draw(void *hall)
{
    static const Colour shades[] = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE};
    const Visitor *visitor = ((const Hall *)hall)->visitor;
    Canvas *canvas = ((const Hall *)hall)->app->canvas;
    Rect area = canvas_centred(canvas, canvas->width, LEAST_HEIGHT);
    char line[64];
    draw_logo(canvas, area, area.y - 1 + (area.y == 0), "PROSPECTOR", shades);
    if (!*visitor->account.name)
        return;
    snprintf(line, sizeof line, "You are %s", visitor->account.name);
    canvas_text_centred(canvas, area, area.y + LEAST_HEIGHT - 3, STYLE_TEXT, line);
    if (visitor->is_guest)
        canvas_text_centred(canvas, area, area.y + LEAST_HEIGHT - 2, STYLE_DIM,
                            "An SSH key would keep a name and games");
}

Menu hall_menu(Hall *hall, const char *title, const MenuItem *items, int count)
{
    return (Menu){
        .title = title, .items = items, .count = count, .backdrop = hall_draw, .context = hall};
}
