/* The way into a network match: it connects, asks for a password if need be, and then opens the
 * waiting room. */
#ifndef PROSPECTOR_UI_SCREENS_FRIENDS_JOIN_MATCH_H
#define PROSPECTOR_UI_SCREENS_FRIENDS_JOIN_MATCH_H

#include "net/client.h"
#include "ui/app.h"

/* For a command that reports for itself how the connection ended. */
typedef struct {
    int record_fd; /* the latest match's replay is written here, unless it is -1 */
    void (*on_closing)(void *context, Client *client);
    void *context;
} JoinReport;

/* Only `where` and `name` are needed. The strings are copied. */
typedef struct {
    const char *where;        /* HOST[:PORT], or a socket's path */
    const char *name;         /* the player's */
    const char *token_folder; /* keeps the secret that gets a seat back; or the data folder */
    const char *password;
    const char *invitation;   /* the address to show for friends to join at */
    const char *gone_message; /* what to say if nobody answers, instead of the system's reason */
    bool watching;
    /* With this, no password is asked for and no failure is shown. It must outlast the screens. */
    const JoinReport *report;
} MatchAddress;

/* The screens own the connection, and say why if it fails. When the player leaves, the screen below
 * receives EVENT_SHOWN. */
void join_match_open(App *app, const MatchAddress *address);

#endif
