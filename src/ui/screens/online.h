/* A match over the network: the waiting room, play, and the closing picture. */
#ifndef PROSPECTOR_UI_SCREENS_ONLINE_H
#define PROSPECTOR_UI_SCREENS_ONLINE_H

#include "net/client.h"
#include "ui/app.h"

/* Returns when the player leaves, or the client is no longer connected. True if they chose to go.
 * `invitation` is the address for friends to join at, or NULL.
 */
bool online_run(App *app, Client *client, const char *invitation);

/* The secret that gets a seat back, which is kept in this folder. */
void online_token(const char *folder, char token[static TOKEN_SIZE]);

#endif
