/* What a move would do, judged only by what is uncovered. The picture and the bot both go by it. */
#ifndef GAMES_DAN_PROSPECTS_H
#define GAMES_DAN_PROSPECTS_H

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
