/* The session hooks that apply the arcade's limits, contests and log to a visitor's games. */
#ifndef PROSPECTOR_ARCADE_SCREENS_SESSION_HOOKS_H
#define PROSPECTOR_ARCADE_SCREENS_SESSION_HOOKS_H
#include "arcade/screens/lobby_state.h"

/* Installs the hooks in the lobby's app. The lobby must outlive the app. */
void session_hooks_install(Lobby *lobby);

/* These are for the ArcadeHooks, and their context is the Lobby. */
Session *lobby_start_daily(void *context, const Game *game, Problem *problem);
int64_t lobby_find_today(void *context, char date[static DATE_SIZE]);
Phrase lobby_describe_try(void *context, const Game *game);

#endif
