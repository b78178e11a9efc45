/* What all the arcade's screens share. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_STATE_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_STATE_H
#include "arcade/db/visitor_slots.h"
#include "ui/app.h"

typedef enum {
    IN_THE_LOBBY,
    PLAYING_ALONE, /* in a game that can be watched, which may be part of a race */
    WAITING_FOR_RACE,
    AT_THE_RACES,
    WAITING_FOR_MATCH,
    IN_A_MATCH
} Whereabouts;

typedef struct {
    VisitorStatus status;
    Whereabouts whereabouts;
    bool is_rated;       /* whether the match that they wait for is rated */
    bool is_challenging; /* they wait for this visitor */
} OtherVisitor;

/* The other visitors, as screens/presence.h last read them. */
typedef struct {
    OtherVisitor *others;
    size_t count;
    int notifications; /* a descriptor, or -1 */
    Nanos read_at;
    Phrase challenge; /* the last that the visitor was told of */
} Presence;

typedef struct {
    App *app;
    const Arcade *arcade;
    const VisitorSlot *slot;
    Visitor *visitor;
    ArcadeHooks hooks;
    Text motd;
    Presence presence;
    int race_place; /* the place to log while a race is being finished, or 0 */
} Lobby;

static inline Lobby *lobby_of(const Screen *screen)
{
    return screen->app->arcade->context;
}

#endif
