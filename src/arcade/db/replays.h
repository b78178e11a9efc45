/* Finds the replays of recorded games. A replay is reached only through its record, so nothing that
 * a visitor types becomes part of a path.
 *
 * A player's folder has their latest games. The arcade keeps its own copy of each replay that is
 * near the top of a day's table, or among its player's best. */
#ifndef PROSPECTOR_ARCADE_DB_REPLAYS_H
#define PROSPECTOR_ARCADE_DB_REPLAYS_H
#include "arcade/db/game_records.h"

/* Returns false if the replay has not been kept. */
bool replay_find(const Arcade *arcade, const GameRecord *record, Path *path);
/* Gives `visit` each folder in which replay_find looks. Some may not exist. */
void replay_folders_visit(const Arcade *arcade, void (*visit)(void *context, const char *folder),
                          void *context);
/* Keeps a copy if the stored record deserves one, and deletes the copy that it displaces. */
bool replay_offer(const Arcade *arcade, const GameRecord *record, const Text *replay,
                  Problem *problem);
/* Deletes the copies that are outside the player's folder. */
void replay_delete_copies(const Arcade *arcade, const char *id);

#endif
