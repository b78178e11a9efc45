/* Where one player's games, scores and records are kept, and who is warned when they cannot be. */
#ifndef PROSPECTOR_STORE_PLAYER_STORE_H
#define PROSPECTOR_STORE_PLAYER_STORE_H

#include "base/progress.h"
#include "replay/run.h"
#include "store/files/files.h"

typedef struct {
    Path games, scores, records;         /* the three folders */
    size_t keep;                         /* how many finished games to keep */
    const ProgressCallback *on_progress; /* optional: for slow reading and for the bot */
    void (*warn)(void *context, const Problem *warning); /* optional */
    /* Optional. Gives the date of the newest daily games, which without it is the date in UTC. */
    void (*find_daily_date)(void *context, char date[static DATE_SIZE]);
    void *context; /* is passed to those two functions */

    bool warned_of_disk;
} PlayerStore;

/* Sets the store to the user's own folders. */
void player_store_init(PlayerStore *store);
/* Keeps games and records in another folder. The high scores stay shared. */
void player_store_move(PlayerStore *store, const char *folder);
/* Passes a warning to `warn`, unless the warning is empty. */
void player_store_warn(PlayerStore *store, const Problem *warning);
/* Warns of a failed write. A failing disk fails often, so only the first such warning is shown. */
void player_store_warn_of_disk(PlayerStore *store, const Problem *warning);

#endif
