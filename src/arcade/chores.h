/* The chores of an arcade's owner. */
#ifndef PROSPECTOR_ARCADE_CHORES_H
#define PROSPECTOR_ARCADE_CHORES_H

#include "arcade/host.h"

#define CHORES_USAGE "[log | ban WHO | unban WHO | remove-score GAME RANK [DATE]]"

/* What there is to print is added to `out`. */
bool arcade_do_chore(const Arcade *arcade, char **words, int count, Text *out, Problem *problem);

#endif
