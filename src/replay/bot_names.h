/* The names of the bots. Both lists are indexed by Skill, and end with NULL. */
#ifndef PROSPECTOR_REPLAY_BOT_NAMES_H
#define PROSPECTOR_REPLAY_BOT_NAMES_H

#include "games/game.h"

/* The names that replays store, such as "easy". */
extern const char *const skill_names[];
/* The names that players see, such as "mole". */
extern const char *const bot_names[];

/* Parses a list of bots' strengths. Returns how many there are, or 0 if it has a mistake. */
int skills_parse(const char *list, Skill skills[static MAX_SEATS], Problem *problem);

/* Reads `--bots`: one skill for all, or one for each seat or each bot, with commas between. */
bool bots_parse(const char *list, int humans, int seats, Skill bots[static MAX_SEATS],
                Problem *problem);

#endif
