/* The two names of each level of skill. */
#include "replay/bot_names.h"

const char *const skill_names[] = {[SKILL_NONE] = "human",
                                   [SKILL_EASY] = "easy",
                                   "vole",
                                   "gopher",
                                   [SKILL_NORMAL] = "normal",
                                   "ferret",
                                   "badger",
                                   [SKILL_HARD] = "hard",
                                   NULL};
const char *const bot_names[] = {[SKILL_NONE] = "human",
                                 [SKILL_EASY] = "mole",
                                 "vole",
                                 "gopher",
                                 [SKILL_NORMAL] = "marmot",
                                 "ferret",
                                 "badger",
                                 [SKILL_HARD] = "wolverine",
                                 NULL};
