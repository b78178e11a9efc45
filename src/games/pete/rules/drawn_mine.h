/* Mines drawn as text, in the characters of `show map`. */
#ifndef PROSPECTOR_GAMES_PETE_RULES_DRAWN_MINE_H
#define PROSPECTOR_GAMES_PETE_RULES_DRAWN_MINE_H

#include "games/pete/pete.h"

typedef struct {
    Layout ground; /* with earth where the goodies go */
    int goodie_count, face;
    Goodie goodies[MAX_PLACES];
} DrawnMine;

/* Reads the settings' drawing. Their `goodie` lines come first, and name what is drawn there. */
bool read_drawn_mine(const Settings *settings, DrawnMine *mine, uint64_t *line, Problem *problem);

#endif
