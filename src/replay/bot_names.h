/* The names of the bots. Both lists are indexed by Skill, and end with NULL. */
#ifndef PROSPECTOR_REPLAY_BOT_NAMES_H
#define PROSPECTOR_REPLAY_BOT_NAMES_H

#include "games/game.h"

/* The names that replays store, such as "easy". */
extern const char *const skill_names[];
/* The names that players see, such as "mole". */
extern const char *const bot_names[];

#endif
