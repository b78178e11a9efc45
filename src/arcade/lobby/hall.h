/* What the arcade's screens share: who is visiting, and the picture behind the menus. */
#ifndef ARCADE_LOBBY_HALL_H
#define ARCADE_LOBBY_HALL_H
#include "arcade/booths.h"
#include "ui/widgets/menu.h"

typedef struct {
    App *app;
    const Arcade *arcade;
    const Booth *booth;
    Visitor *visitor;
    int race_place; /* for the log, while the game of a runner who is home is being finished */
} Hall;

void hall_draw(void *hall);
/* What that leaves free for a panel, and the row or two at its foot. */
Rect hall_room(const Canvas *canvas);
Rect hall_footer(const Canvas *canvas);
/* A menu over that picture. */
Menu hall_menu(Hall *hall, const char *title, const MenuItem *items, int count);

#endif
