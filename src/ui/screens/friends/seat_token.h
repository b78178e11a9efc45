/* The secret with which a player gets their seat in a match back. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_SEAT_TOKEN_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_SEAT_TOKEN_H

#include "net/protocol.h"

/* Reads the token that is kept in this folder, and makes one if there is none. */
void seat_token_read(const char *folder, char token[static TOKEN_SIZE]);

#endif
