/* Hides whatever would show a visitor an open day's game before their own try is over. */
#ifndef PROSPECTOR_ARCADE_POLICY_SPOILER_FILTER_H
#define PROSPECTOR_ARCADE_POLICY_SPOILER_FILTER_H
#include "arcade/db/days.h"

enum { OPEN_DAYS = 2 };

typedef struct {
    Day days[OPEN_DAYS * MAX_GAMES]; /* the open days on which the viewer has no finished try */
    int count;
    bool has_unreadable_day; /* a day's file is unreadable, so anything that might be from it is
                                hidden */
} SpoilerFilter;

/* `viewer` is an account's id, or any other word for a viewer with no account. */
void spoiler_filter_open(SpoilerFilter *filter, const Arcade *arcade, const char *viewer);
void spoiler_filter_close(SpoilerFilter *filter);

/* Returns whether to hide a game. A practice game is hidden if its player has seen the day's mine,
 * because it may be set in a part of that mine. */
bool spoiler_filter_hides(const SpoilerFilter *filter, const Game *game, const char *player,
                          const char *daily, bool practice);

#endif
