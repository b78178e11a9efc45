/* Draws the backdrop behind the arcade's menus. */
#include "arcade/screens/lobby.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <stdio.h>

enum { LOGO_ROWS = 5, ROOM_ROWS = 16, USUAL_HEIGHT = 24 };

static Rect area_on(const Canvas *canvas)
{
    return canvas_centred(canvas, canvas->width, min_int(canvas->height, USUAL_HEIGHT));
}

Rect lobby_panel_area(const Canvas *canvas)
{
    return (Rect){0, area_on(canvas).y + LOGO_ROWS, canvas->width, ROOM_ROWS};
}

Rect lobby_footer(const Canvas *canvas)
{
    Rect area = area_on(canvas);
    int above = LOGO_ROWS + ROOM_ROWS + 1;
    return (Rect){0, area.y + above, area.width, area.height - above};
}

void lobby_draw_backdrop(void *lobby)
{
    static const Colour shades[] = {INK_LEMON, INK_GOLD, INK_AMBER, INK_ORANGE};
    const Visitor *visitor = ((const Lobby *)lobby)->visitor;
    Canvas *canvas = ((const Lobby *)lobby)->app->canvas;
    Rect logo = area_on(canvas), footer = lobby_footer(canvas);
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

Menu lobby_menu(Lobby *lobby, const char *title, const MenuItem *items, int count)
{
    return (Menu){.title = title,
                  .items = items,
                  .count = count,
                  .backdrop = lobby_draw_backdrop,
                  .context = lobby,
                  .room = lobby_panel_area};
}
