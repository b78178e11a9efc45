/* Identifies a hand-drawn stage by what is in it. A best time is stored with the fingerprint, so
 * that the time no longer applies once the stage has been edited. */
#ifndef PROSPECTOR_REPLAY_FINGERPRINT_H
#define PROSPECTOR_REPLAY_FINGERPRINT_H

#include "replay/meta.h"

/* A hash of all that decides how the stage plays, and not of how its file is spelt. The settings
 * must be playable. Files store it, so it must never change. */
uint64_t stage_fingerprint(const Settings *settings);

/* Sets the par to 0 if it was set on a stage other than the one that these settings give. */
void drop_outdated_par(MetaStage *stage, const Settings *settings);

#endif
