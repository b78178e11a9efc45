/* Opens the viewer from the end card: on the last ten seconds, or on a solution. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_LOOK_BACK_H
#define PROSPECTOR_UI_SCREENS_PLAY_LOOK_BACK_H

#include "ui/app.h"

void look_back_at_stage(App *app, const Attempt *attempt);
void look_back_at_game(App *app, const Session *session);
void look_at_solution(App *app, const Game *game, const CampaignStage *stage);

#endif
