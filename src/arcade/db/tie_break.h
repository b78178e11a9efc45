/* Orders the equal daily scores of a game whose players fight each other. Such a score counts
 * kills, so every winner has about the same. More lives left come first, and then less time. */
#ifndef PROSPECTOR_ARCADE_DB_TIE_BREAK_H
#define PROSPECTOR_ARCADE_DB_TIE_BREAK_H
#include "replay/run.h"

#define TIE_BREAK_RULE "Ties go to more lives left, then to less time."

typedef struct {
    bool is_known; /* false for other games, and for the tries of release 2.0 */
    int lives_left;
    Nanos time; /* by the game's own clock, so pauses do not count */
} TieBreak;

bool game_breaks_ties(const Game *game);
/* Returns the number to store, of which the higher is ahead; or 0 if the game breaks no ties. */
int64_t tie_break_pack(const Run *run);
TieBreak tie_break_unpack(const Game *game, int64_t packed);

#endif
