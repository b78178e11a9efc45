/* Keeps the lobby's list of the other visitors current, and tells of those who wait for a race or a
 * match. A challenge is part of its sender's presence, so it lasts for as long as they wait. */
#ifndef PROSPECTOR_ARCADE_SCREENS_PRESENCE_H
#define PROSPECTOR_ARCADE_SCREENS_PRESENCE_H
#include "arcade/screens/lobby_state.h"

/* A screen that shows other visitors uses this as its `wake`. */
Wake presence_wake(const Screen *screen);
/* Reads the other visitors again, and sets the greeting. */
void presence_read(Lobby *lobby);
/* For a screen at which the visitor is in the lobby. It does what the event calls for, and returns
 * whether it has read the other visitors again. */
bool presence_take_event(Screen *screen, const Event *event);
/* The main menu uses these in place of presence_wake and presence_take_event. It shows only who is
 * waiting, so it ignores other changes, of which a busy arcade has many. */
Wake presence_menu_wake(const Screen *menu);
void presence_take_menu_event(Screen *menu, const Event *event);

/* Returns words such as "a rated match". */
const char *awaited_contest(const OtherVisitor *other);

#endif
