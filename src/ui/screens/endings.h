/* What follows the end of any game. */
#ifndef PROSPECTOR_UI_SCREENS_ENDINGS_H
#define PROSPECTOR_UI_SCREENS_ENDINGS_H

#include "ui/app.h"

/* Asks for a name, if the finished game has won a place and no host has given one. */
void ending_name(App *app, Session *session);
/* Closes the session, and on the way out says if it can be resumed. */
void ending_close(App *app, Session *session);

/* After the day's first try, leaves its line for friends to be said on the way out. */
void ending_share(App *app, const Session *session);

#endif
