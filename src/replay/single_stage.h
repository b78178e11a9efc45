/* Sets up a run of one stage by itself. */
#ifndef PROSPECTOR_REPLAY_SINGLE_STAGE_H
#define PROSPECTOR_REPLAY_SINGLE_STAGE_H

#include "replay/run.h"

/* Returns the meta of a single stage that is played today. `speed` is in percent. */
Meta single_stage_meta(int speed);

/* Fills `new_run` with a run at frame 0, for the caller to free. */
void set_up_single_stage(const Settings *stage, Run *new_run);
/* Does the same for another attempt at the stage of `run`, which must be a single stage. It stays
 * the lesson or puzzle that it was, and keeps its title, aim, hint and par. */
void set_up_same_stage(const Run *run, Run *new_run);

#endif
