/* Sets up a run of one stage by itself. */
#ifndef PROSPECTOR_REPLAY_SINGLE_STAGE_H
#define PROSPECTOR_REPLAY_SINGLE_STAGE_H

#include "replay/run.h"

/* Fills `plan` with a run that has begun, for the caller to free. It cannot fail, and returns true.
 */
bool plan_single_stage(const Settings *stage, Run *plan);
/* The same for another try at the stage of `run`, which is a single stage. It stays the lesson or
 * puzzle that it was, and keeps its words. */
void plan_same_stage(const Run *run, Run *plan);

#endif
