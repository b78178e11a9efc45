/* What the arcade makes of a visitor's games: its limits, its contests and its log. */
#ifndef ARCADE_LOBBY_HOUSE_RULES_H
#define ARCADE_LOBBY_HOUSE_RULES_H
#include "arcade/lobby/hall.h"

/* Has the app's games go by them from here on. The hall must outlast the app. */
void house_rules_apply(Hall *hall);

#endif
