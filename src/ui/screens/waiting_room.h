/* The picture of a match's waiting room. */
#ifndef PROSPECTOR_UI_SCREENS_WAITING_ROOM_H
#define PROSPECTOR_UI_SCREENS_WAITING_ROOM_H

#include "net/client.h"
#include "prefs/keymap.h"

/* `invitation` is the address for friends to join at, or NULL. */
void waiting_room_draw(Canvas *canvas, const Client *client, const Keymap *keymap,
                       const char *invitation);

#endif
