/* What the arcade's screens share: who is visiting, and the picture behind the menus. */
#ifndef ARCADE_LOBBY_HALL_H
#define ARCADE_LOBBY_HALL_H
#include "arcade/booths.h"
#include "ui/kit/menu.h"

typedef struct {
    App *app;
    const Arcade *arcade;
    const Booth *booth;
    Visitor *visitor;
} Hall;

void hall_draw(void *hall);
/* A menu over that picture. */
Menu hall_menu(Hall *hall, const char *title, const MenuItem *items, int count);

#endif
