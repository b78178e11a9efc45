/* The state that the arcade's screens share, and the backdrop behind their menus. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_H
#include "arcade/db/visitor_slots.h"
#include "ui/app.h"

typedef struct {
    App *app;
    const Arcade *arcade;
    const VisitorSlot *slot;
    Visitor *visitor;
    int race_place; /* the place to log while a race is being finished, or 0 */
} Lobby;

#endif
