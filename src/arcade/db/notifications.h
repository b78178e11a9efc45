/* Tells every lobby that what it shows of other visitors may have changed, so that an idle lobby
 * need not keep waking to look. */
#ifndef PROSPECTOR_ARCADE_DB_NOTIFICATIONS_H
#define PROSPECTOR_ARCADE_DB_NOTIFICATIONS_H

/* Returns a descriptor that becomes readable at each notification, or -1. */
int notifications_open(int slot);
void notifications_close(int slot, int fd);
/* Makes the descriptor unreadable again. Call it before looking at what has changed. */
void notifications_clear(int fd);

/* It never waits. */
void notify_lobbies(void);

#endif
