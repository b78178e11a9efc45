/* Sets up a run of one stage by itself. */
#ifndef PROSPECTOR_REPLAY_SINGLE_STAGE_H
#define PROSPECTOR_REPLAY_SINGLE_STAGE_H

#include "replay/run.h"

/* Fills `plan` with a run that has begun, for the caller to free. It cannot fail, and returns true.
 */
bool plan_single_stage(const Settings *stage, Run *plan);

#endif
