/* Works out which stages of the campaign are solved and open, and their medals. */
#include "store/records/campaign_progress.h"

#include "replay/campaign.h"

static bool has_bit(uint64_t bits, int number)
{
    return bits >> (number - 1) & 1;
}

/* A better medal comes first, and then a higher speed. */
static bool improves_on(const Best *best, const StageProgress *stage)
{
    Medal medal = medal_for(best->frames, best->bot_frames);
    if (medal != stage->medal)
        return medal > stage->medal;
    return best->speed > (uint64_t)stage->speed;
}

static StageProgress puzzle_progress(const Records *records, int number)
{
    StageProgress stage = {.is_solved = has_bit(records->puzzles, number)};
    for (size_t i = 0; i < records->best_count; i++) {
        const Best *best = &records->bests[i];
        if (best->kind != BEST_PUZZLE || best->puzzle != (uint64_t)number)
            continue;
        if (improves_on(best, &stage))
            stage = (StageProgress){.is_solved = true,
                                    .medal = medal_for(best->frames, best->bot_frames),
                                    .frames = best->frames,
                                    .speed = (int)best->speed};
    }
    return stage;
}

CampaignProgress campaign_progress(const Records *records)
{
    const Campaign *campaign = campaign_of(records->game);
    CampaignProgress progress = {.first_unsolved = -1};
    int unsolved = 0;
    for (int i = 0; i < campaign->stage_count; i++) {
        const CampaignStage *listed = &campaign->stages[i];
        StageProgress *stage = &progress.stages[i];
        if (listed->kind == STAGE_LESSON)
            stage->is_solved = has_bit(records->lessons, listed->number);
        else
            *stage = puzzle_progress(records, listed->number);

        stage->is_open = stage->is_solved || unsolved < OPEN_UNSOLVED_STAGES;
        if (!stage->is_solved && unsolved++ == 0)
            progress.first_unsolved = i;
        progress.solved += stage->is_solved;
        progress.medals[stage->medal] += stage->is_solved && listed->kind == STAGE_PUZZLE;
        progress.frames += stage->frames;
    }
    return progress;
}

const CampaignStage *campaign_next_stage(const Records *records, const CampaignStage *stage)
{
    const Campaign *campaign = campaign_of(records->game);
    CampaignProgress progress = campaign_progress(records);
    for (int step = 1; step < campaign->stage_count; step++) {
        int i = (campaign_position(records->game, stage) + step) % campaign->stage_count;
        if (progress.stages[i].is_open && !progress.stages[i].is_solved)
            return &campaign->stages[i];
    }
    return NULL;
}

bool puzzle_time_counts(const Meta *meta, const StageReport *report)
{
    return !meta->kind.rewound && report->score >= meta->stage.points;
}
