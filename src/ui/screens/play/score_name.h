/* Puts the player's name on a high score. The name is the one in Settings. A player who has none
 * there is asked once, and the answer becomes the setting. An arcade names scores itself. */
#ifndef PROSPECTOR_UI_SCREENS_PLAY_SCORE_NAME_H
#define PROSPECTOR_UI_SCREENS_PLAY_SCORE_NAME_H

#include "ui/app.h"

/* Call these two just before and just after session_finish. score_name_after_finish gives a high
 * score that is still nameless the likeliest name, in case the player leaves without answering. */
void score_name_before_finish(const App *app, Session *session);
void score_name_after_finish(const App *app, Session *session);

/* Whether the finished game is in a table, under a name that the player may change. */
bool score_name_can_change(const App *app, const Session *session);
/* Gives the score this name, and makes it the setting. Returns false if it is not a valid name. */
bool score_name_change(App *app, Session *session, const char *name, Problem *problem);

#endif
