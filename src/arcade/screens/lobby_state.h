/* What all the arcade's screens share. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_STATE_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_STATE_H
#include "arcade/db/visitor_slots.h"
#include "ui/app.h"

/* How often a list of other visitors, races or matches is read again. */
#define REFRESH_EVERY SECOND

typedef struct {
    App *app;
    const Arcade *arcade;
    const VisitorSlot *slot;
    Visitor *visitor;
    ArcadeHooks hooks;
    Text motd;
    int race_place; /* the place to log while a race is being finished, or 0 */
} Lobby;

static inline Lobby *lobby_of(const Screen *screen)
{
    return screen->app->arcade->context;
}

#endif
