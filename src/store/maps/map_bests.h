/* The player's quickest clearing of each hand-drawn map. It is kept as a replay that is named after
 * the map's fingerprint, so it survives a renaming of the map, and a changed map starts afresh. */
#ifndef PROSPECTOR_STORE_MAP_BESTS_H
#define PROSPECTOR_STORE_MAP_BESTS_H

#include "replay/extract.h"
#include "store/player_store.h"

/* Fills a zeroed list with the quickest attempt, or returns false and leaves it empty. `speed` is
 * in percent, and each speed has its own best. */
bool map_best_load(const PlayerStore *store, const Settings *stage, int speed, AttemptList *best);
/* Keeps the attempt if it cleared its map sooner than the best so far. If it cannot be written,
 * the player is told through the store's `warn` hook. */
void map_best_offer(PlayerStore *store, const Attempt *attempt, int speed);

#endif
