/* Adds a game and its stages to the player's records. Adding anything twice does no harm, so a
 * write that fails or is interrupted is simply tried again. */
#ifndef PROSPECTOR_STORE_RECORD_KEEPER_H
#define PROSPECTOR_STORE_RECORD_KEEPER_H

#include "store/records/records.h"
#include "store/saves/save_file.h"

/* A cleared stage that is not in the records yet. */
typedef struct {
    Attempt attempt;
    uint64_t number; /* among the game's stages, from 1 */
    Best best;
    bool bot_has_run; /* best.bot_frames is known */
} PendingStage;

enum { MOST_PENDING_STAGES = 32 };

typedef struct {
    PlayerStore *store;
    const Run *run;
    const CampaignStage *campaign_stage; /* NULL unless the run is a lesson or a puzzle */
    AttemptTracker tracker;
    Records records; /* as last read */
    PendingStage *pending;
    size_t pending_count;
    bool game_is_stored;

    /* These are for a daily game. */
    bool has_begun_playing; /* in this process; a resumed game has earlier frames */
    uint64_t first_frame;   /* where play began in this process */
    bool try_is_noted, streak_is_judged;

    /* The results screen compares with these: the bests as they stood before the last stage ended.
     * One that did not exist is zeroed. */
    Best before[BEST_KINDS];
    uint64_t bot_frames; /* the bot's time for that stage, if it could set a best */
} RecordKeeper;

/* Reads the records, and follows the run from frame 0. `keeper` must be zeroed or already open. */
void record_keeper_open(RecordKeeper *keeper, PlayerStore *store, Run *run);
void record_keeper_close(RecordKeeper *keeper);
/* Returns the speed, in percent, under which the run's records are kept. */
int record_keeper_speed(const RecordKeeper *keeper);
/* Whether the stages that are cleared in this run may set the bests for their levels. */
bool record_keeper_sets_level_bests(const RecordKeeper *keeper);
/* Whether the run is a daily game for which the player's try has gone to another recording than
 * `id`, which may be empty. It is false in an arcade's contest, as the arcade keeps its own tries.
 */
bool record_keeper_daily_is_taken(const RecordKeeper *keeper, const char *id);

/* Call this before a frame is first played, and again after any are. A daily game becomes the
 * player's try with its first frame. After it has gone on for a while, it extends the streak. */
void record_keeper_follow_daily(RecordKeeper *keeper, const char *id);

/* The rest return false if something is still to be stored. `id` names the game's recording. */

/* Offers each cleared stage as a best. It runs the bot for the medals, which can take a while. */
bool record_keeper_store_stages(RecordKeeper *keeper, const char *id);
/* Adds the finished game to the history, the totals and the bests for whole games. */
bool record_keeper_store_game(RecordKeeper *keeper, const SaveFile *save);

#endif
