/* Playing a game that has stages, with a results card after each. From a card the player may try
 * the stage again, race, or take lessons, while the game itself waits; or start another game. */
#ifndef PROSPECTOR_UI_SCREENS_STAGE_FLOW_H
#define PROSPECTOR_UI_SCREENS_STAGE_FLOW_H

#include "play/ghost_choice.h"
#include "ui/screens/play_screen.h"

/* Closes the session, and any that follow it. Returns how the last whole game came out. */
Result stage_flow_run(App *app, Session *session, Beginning beginning, const GhostChoice *rivals);

/* One stage, as often as the player likes, and then back to the caller, which `way_back` names. */
void stage_flow_visit(App *app, Session *single_stage, const char *way_back);

#endif
