/* Shows the last ten seconds of a stage or a game in the viewer. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_LOOK_BACK_H
#define PROSPECTOR_UI_SCREENS_PLAY_LOOK_BACK_H

#include "ui/app.h"

void look_back_at_stage(App *app, const Attempt *attempt);
void look_back_at_game(App *app, const Session *session);

#endif
