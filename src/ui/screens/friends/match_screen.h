/* The screen on which one network match is played or watched. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_MATCH_SCREEN_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_MATCH_SCREEN_H

#include "net/client.h"
#include "ui/app.h"

/* Shows the client's latest match, over the waiting room. The caller must close the screen as soon
 * as the client's script is replaced. */
void match_screen_open(Screen *waiting_room, Client *client);

#endif
