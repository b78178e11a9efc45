/* What a visitor may not see yet: whatever shows an open day's mine, until their own try is over.
 */
#ifndef ARCADE_VEIL_H
#define ARCADE_VEIL_H
#include "arcade/days.h"

enum { OPEN_DAYS = 2 };

typedef struct {
    Day days[OPEN_DAYS * MAX_GAMES]; /* those in which the viewer has no finished try */
    int count;
    bool is_blind; /* a day cannot be read, so whatever could be from one is hidden */
} Veil;

/* `viewer` is an account's id, or any other word for one who has none. */
void veil_open(Veil *veil, const Arcade *arcade, const char *viewer);
void veil_close(Veil *veil);

/* Practice is hidden if its player has seen the day's mine, as it may be in a part of that. */
bool veil_hides(const Veil *veil, const Game *game, const char *player, const char *daily,
                bool practice);

#endif
