/* The way into a network match: it connects, asks for a password if need be, and then opens the
 * waiting room. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_JOIN_MATCH_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_JOIN_MATCH_H

#include "ui/app.h"

/* Only `where` and `name` are needed. The strings are copied. */
typedef struct {
    const char *where;        /* HOST[:PORT], or a socket's path */
    const char *name;         /* the player's */
    const char *token_folder; /* keeps the secret that gets a seat back; or the data folder */
    const char *password;
    const char *invitation;   /* the address to show for friends to join at */
    const char *gone_message; /* what to say if nobody answers, instead of the system's reason */
    bool watching;
} MatchAddress;

/* The screens own the connection, and say why if it fails. When the player leaves, the screen below
 * receives EVENT_SHOWN. */
void join_match_open(App *app, const MatchAddress *address);

#endif
