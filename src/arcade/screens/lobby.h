/* The state that the arcade's screens share, and the backdrop behind their menus. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_H
#include "arcade/db/visitor_slots.h"
#include "ui/widgets/menu.h"

typedef struct {
    App *app;
    const Arcade *arcade;
    const VisitorSlot *slot;
    Visitor *visitor;
    int race_place; /* the place to log while a race is being finished, or 0 */
} Lobby;

void lobby_draw_backdrop(void *lobby);
/* These return the area that the backdrop leaves for a panel, and the row or two below it. */
Rect lobby_panel_area(const Canvas *canvas);
Rect lobby_footer(const Canvas *canvas);
/* Returns a menu that is drawn over the backdrop. */
Menu lobby_menu(Lobby *lobby, const char *title, const MenuItem *items, int count);

#endif
