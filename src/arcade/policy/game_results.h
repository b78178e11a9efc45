/* Records and logs a game that one visitor has finished. */
#ifndef PROSPECTOR_ARCADE_POLICY_GAME_RESULTS_H
#define PROSPECTOR_ARCADE_POLICY_GAME_RESULTS_H
#include "arcade/policy/visitors.h"
#include "play/session.h"

/* Stores the game's record, and sets the table and rank of the session's result. Storing a game
 * twice does no harm. */
bool game_result_store(const Arcade *arcade, const Visitor *visitor, Session *session,
                       Problem *problem);
/* Adds the game's line to the log of games. `race_place` is 0 unless they finished a race. */
void game_result_log(const Arcade *arcade, const Visitor *visitor, const Session *session,
                     int race_place);

#endif
