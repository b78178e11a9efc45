/* Hides whatever would show a visitor an open day's game before their own try is over. */
#ifndef PROSPECTOR_ARCADE_POLICY_SPOILER_FILTER_H
#define PROSPECTOR_ARCADE_POLICY_SPOILER_FILTER_H
#include "arcade/db/days.h"

enum { OPEN_DAYS = 2 };

typedef struct {
    const Arcade *arcade;
    AccountNumber viewer;            /* NO_ACCOUNT for a guest, or for the public */
    Day days[OPEN_DAYS * MAX_GAMES]; /* the open days on which the viewer has no finished try */
    int count;
} SpoilerFilter;

SpoilerFilter spoiler_filter_for(const Arcade *arcade, AccountNumber viewer);

/* Returns whether to hide a game. A practice game is hidden if its player has seen the day's mine,
 * because it may be set in a part of that mine. */
bool spoiler_filter_hides(const SpoilerFilter *filter, const Game *game, AccountNumber player,
                          const char *daily, bool practice);

#endif
