/* The arcade's lobby: the ordinary main menu, with the arcade's own rows added to it. */
#ifndef PROSPECTOR_ARCADE_SCREENS_LOBBY_H
#define PROSPECTOR_ARCADE_SCREENS_LOBBY_H
#include "arcade/screens/lobby_state.h"

/* Makes the app an arcade's. Call it before the loop opens. The lobby must outlast the app. */
void lobby_attach(Lobby *lobby, App *app);
/* Opens the main menu, after asking for a name if the visitor has none. */
void lobby_open(Lobby *lobby);
void lobby_free(Lobby *lobby);

#endif
