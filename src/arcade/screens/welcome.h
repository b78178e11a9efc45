/* The first screen for a key that has no account: it asks for a name. */
#ifndef PROSPECTOR_ARCADE_SCREENS_WELCOME_H
#define PROSPECTOR_ARCADE_SCREENS_WELCOME_H
#include "arcade/screens/lobby_state.h"

/* Calls `on_named` once the visitor has a name, which may be a guest's, and any approval that it
 * needs. */
void welcome_open(App *app, void (*on_named)(Lobby *lobby));

#endif
