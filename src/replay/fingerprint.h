/* Tells one drawn stage from another, so that a time is never compared with one for another. */
#ifndef PROSPECTOR_REPLAY_FINGERPRINT_H
#define PROSPECTOR_REPLAY_FINGERPRINT_H

#include "replay/meta.h"

/* A hash of all that decides how the stage plays, and not of how its file is spelt. The settings
 * must be playable. Files store it, so it must never change. */
uint64_t stage_fingerprint(const Settings *settings);

/* Returns what a file says of its stage, but with no par if the stage has changed since then. */
MetaStage stage_checked(const MetaStage *stage, const Settings *settings);

#endif
