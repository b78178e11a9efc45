/* What a visitor can take away over ssh: the scores, a list of games, and a replay. Each adds to
 * `out`. */
#ifndef ARCADE_COUNTER_H
#define ARCADE_COUNTER_H
#include "arcade/gallery.h"

void counter_scores(const Gallery *gallery, bool json, Text *out);
/* All of the viewer's own, and the latest of everyone else's. */
void counter_games(const Gallery *gallery, const char *viewer, bool json, Text *out);
/* Refused if there is no such game, and failed if it cannot be had now. */
Status counter_get(const Gallery *gallery, const char *id, Text *out, Problem *problem);

/* Whether a list that has had `*others` of other players' games goes on to show this one. */
bool is_worth_listing(const Exhibit *exhibit, const char *viewer, int *others);

#endif
