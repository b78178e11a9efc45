/* What a move would do, judged only by what is uncovered. The picture and the bot both go by it. */
#ifndef PROSPECTOR_GAMES_DAN_RULES_MOVE_PREVIEW_H
#define PROSPECTOR_GAMES_DAN_RULES_MOVE_PREVIEW_H

#include "games/dan/dan.h"

enum { MOVES = 8 };

typedef struct {
    int8_t across, down;
} Way;

/* Clockwise from up. */
extern const Way dan_ways[MOVES];

typedef struct {
    bool blocked, digs, needs_ladder;
    Spot tile; /* that he moves at */
    Spot end;  /* where he would come to rest; for a dig, if it is earth */
} Prospect;

/* `from` need not be where he is. A ladder that is needed is taken to be placed. */
Prospect prospect_of(const Dan *game, Spot from, Way way);

#endif
