/* Finds the replay to show for a best, even if its own has been deleted. */
#ifndef PROSPECTOR_STORE_BEST_REPLAY_H
#define PROSPECTOR_STORE_BEST_REPLAY_H

#include "store/player_store.h"
#include "store/records/records.h"

/* Returns the path of the best's own replay or, if that is missing, of the best try that still has
 * one. If no try has, it returns the missing path. Looking for a try runs stored games, so it can
 * take a while; it reports to the store's `on_progress`. */
Path best_replay_path(const PlayerStore *store, const Records *records, const Best *best);

#endif
