/* Enters a session's stages and its game in the player's records. Entering anything twice does no
 * harm, so whatever fails, or is cut short by a kill, is simply offered again. */
#ifndef PROSPECTOR_STORE_RECORD_KEEPER_H
#define PROSPECTOR_STORE_RECORD_KEEPER_H

#include "store/records.h"
#include "store/save_file.h"

typedef struct {
    Attempt attempt;
    uint64_t number; /* among the game's stages, from 1 */
    Best best;
    bool bot_has_run;
} PendingStage;

enum { MOST_PENDING_STAGES = 32 };

typedef struct {
    PlayerStore *store;
    const Run *run;
    const Lesson *puzzle; /* if the run is one */
    AttemptTracker tracker;
    Records records; /* as last read */
    PendingStage *pending;
    size_t pending_count;
    bool game_is_stored;

    /* For the results: the bests as they stood before the last stage ended, or zeroed. */
    Best before[BEST_KINDS];
    uint64_t bot_frames; /* for that stage, if it was cleared and counts */
} RecordKeeper;

/* Reads the records, and follows the run from frame 0. */
void record_keeper_open(RecordKeeper *record_keeper, PlayerStore *store, Run *run);
void record_keeper_close(RecordKeeper *record_keeper);
int record_keeper_speed(const RecordKeeper *record_keeper);
/* Whether the run's stages may set records. */
bool record_keeper_counts(const RecordKeeper *record_keeper);
/* Whether another game has had the first try at this daily one. `id` may be empty. An arcade
 * judges its own contests. */
bool record_keeper_daily_is_taken(const RecordKeeper *record_keeper, const char *id);

/* These return false if something is still to be stored. `id` is that of the game's recording. */
bool record_keeper_try_daily(RecordKeeper *record_keeper, const char *id);
bool record_keeper_store_stages(RecordKeeper *record_keeper, const char *id);
bool record_keeper_store_game(RecordKeeper *record_keeper, const SaveFile *save);

#endif
