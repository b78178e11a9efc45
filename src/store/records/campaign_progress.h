/* How far a player has come in a game's campaign. It is worked out from their records. */
#ifndef PROSPECTOR_STORE_CAMPAIGN_PROGRESS_H
#define PROSPECTOR_STORE_CAMPAIGN_PROGRESS_H

#include "store/records/records.h"

/* This many unsolved stages are open at once, so that one of them cannot stop a player. */
enum { OPEN_UNSOLVED_STAGES = 3 };

typedef struct {
    bool is_solved, is_open;
    Medal medal;     /* lessons have none */
    uint64_t frames; /* the best time, or 0 if no time has been kept */
    int speed;       /* at which that time was set, in percent */
} StageProgress;

typedef struct {
    StageProgress stages[MAX_CAMPAIGN_STAGES]; /* in the order of Campaign.stages */
    int solved;
    int first_unsolved; /* an index in `stages`, or -1 once the campaign is finished */
    int medals[MEDALS]; /* how many solved puzzles have each */
    uint64_t frames;    /* the sum of the best times */
} CampaignProgress;

/* The records' game must have a campaign. */
CampaignProgress campaign_progress(const Records *records);

/* Returns the stage to offer after this one: the next that is open and unsolved, going round to the
 * first stage if need be. Returns NULL if there is no other. */
const CampaignStage *campaign_next_stage(const Records *records, const CampaignStage *stage);

/* Whether a cleared puzzle has its time kept, and so can win a medal. The time is not kept if
 * the puzzle was rewound, or fell short of the points that the puzzle asks for. The medal is then
 * medal_for() of its frames and `meta->stage.par`. */
bool puzzle_time_counts(const Meta *meta, const StageReport *report);

#endif
