/* Finds the replay to show for a best, even if its own has been deleted. */
#ifndef PROSPECTOR_STORE_BEST_REPLAY_H
#define PROSPECTOR_STORE_BEST_REPLAY_H

#include "store/player_store.h"
#include "store/records/records.h"

/* Returns the path of the best's own replay or, if that is missing, of the next best replay that
 * is stored. If there is none, it returns the missing path. The search runs stored games, so it can
 * take a while; it reports to the store's `on_progress`. */
Path best_replay_path(const PlayerStore *store, const Records *records, const Best *best);

#endif
