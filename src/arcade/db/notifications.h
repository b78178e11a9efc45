/* Tells every lobby that what it shows of other visitors may have changed, so that an idle lobby
 * need not keep waking to look. */
#ifndef PROSPECTOR_ARCADE_DB_NOTIFICATIONS_H
#define PROSPECTOR_ARCADE_DB_NOTIFICATIONS_H

/* Ordered from the smallest change to the greatest. */
typedef enum {
    CHANGE_NONE,
    CHANGE_OF_VISITOR, /* one has come, left, or begun or ended a game */
    CHANGE_OF_ROOM     /* of a race or a match, or of who is in one */
} Change;

/* Returns a descriptor that becomes readable at each notification, or -1. */
int notifications_open(int slot);
void notifications_close(int slot, int fd);
/* Empties the descriptor, and returns the greatest change. Call it before looking at what has
 * changed. */
Change notifications_read(int fd);

/* Sends the notification, and never waits for a lobby to read it. */
void notify_lobbies(Change change);

#endif
