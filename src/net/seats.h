/* What players do to the seats of a match: take them, leave them, get ready and steer. */
#ifndef PROSPECTOR_NET_SEATS_H
#define PROSPECTOR_NET_SEATS_H

#include "net/match.h"

/* Returns the seat that is held or kept under this name and token, or NO_SEAT. */
int match_find_seat(const Match *match, const char *name, const char *token);
/* Gives a seat that match_find_seat has found to its player's new connection. */
void match_return_to_seat(Match *match, int seat);
/* Takes a free seat and returns it, or returns NO_SEAT. */
int match_take_seat(Match *match, const char *name, const char *token);
/* Whether somebody of this name plays, or has played, in the match that is running. */
bool match_has_player(const Match *match, const char *name);

/* During a match a bot drives the seat: at once if `for_good`, and else after a moment, until
 * the player is back. */
void match_leave_seat(Match *match, int seat, bool for_good);
void match_set_ready(Match *match, int seat, bool ready);
/* Queues a change of controls for the seat with this index. */
void match_queue_change(Match *match, int index, ControlChange change);
void match_note_delay(Match *match, int seat, uint64_t milliseconds);

/* Writes the seats, the series and the countdown as lines of the protocol. */
void match_write_roster(const Match *match, Nanos now, Text *out);

#endif
