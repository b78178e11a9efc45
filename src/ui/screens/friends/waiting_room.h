/* The screen on which players gather before a match, and between matches. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_WAITING_ROOM_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_WAITING_ROOM_H

#include "net/client.h"
#include "ui/app.h"

/* `invitation` is the address for friends to join at, or is empty. It and the client must outlast
 * the screen. Closing the screen leaves the server. */
Screen *waiting_room_open(App *app, Client *client, const char *invitation);

#endif
