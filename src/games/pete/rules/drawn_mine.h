/* Reads mines that are drawn as text, in the characters that `show map` prints. */
#ifndef PROSPECTOR_GAMES_PETE_RULES_DRAWN_MINE_H
#define PROSPECTOR_GAMES_PETE_RULES_DRAWN_MINE_H

#include "games/pete/pete.h"

typedef struct {
    Layout ground; /* with earth where the goodies go */
    int goodie_count, face;
    Goodie goodies[MAX_PLACES];
} DrawnMine;

/* Reads the drawing in the settings. Their `goodie` lines are placed first, and give the kind of
 * any goodie that is drawn in the same place. On failure, *line is the line at fault. */
bool read_drawn_mine(const Settings *settings, DrawnMine *mine, uint64_t *line, Problem *problem);

#endif
