/* Predicts a move from the uncovered tiles alone. The picture and the bot both use it. */
#ifndef PROSPECTOR_GAMES_DAN_RULES_MOVE_PREVIEW_H
#define PROSPECTOR_GAMES_DAN_RULES_MOVE_PREVIEW_H

#include "games/dan/dan.h"

enum { MOVES = 8 };

typedef struct {
    int8_t across, down;
} Way;

/* The eight directions, clockwise from up. */
extern const Way dan_ways[MOVES];

typedef struct {
    bool blocked, digs, needs_ladder;
    Spot tile; /* the tile that Dan moves towards */
    Spot end;  /* where he would come to rest, assuming that a dig finds earth */
} MovePreview;

/* Predicts a move from `from`, which need not be where Dan is. It assumes that he places a ladder
 * if one is needed. */
MovePreview preview_move(const Dan *game, Spot from, Way way);

#endif
