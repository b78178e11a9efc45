/* Shows a second replay as a ghost, in each stage that both replays have played. */
#ifndef PROSPECTOR_PRESENT_REPLAY_GHOST_H
#define PROSPECTOR_PRESENT_REPLAY_GHOST_H

#include "present/presenter.h"
#include "replay/extract.h"

/* Call this at the first frame of each stage, with the settings of the whole game. Returns whether
 * the ghost played that stage too. It does nothing if `ghost` is NULL. */
bool replay_ghost_begin_stage(Presenter *presenter, const AttemptList *ghost,
                              const Settings *settings, const void *state);

#endif
