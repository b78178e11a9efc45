/* Finds the stages of a game's campaign, and reads them from their files. */
#ifndef PROSPECTOR_REPLAY_CAMPAIGN_H
#define PROSPECTOR_REPLAY_CAMPAIGN_H

#include "replay/run.h"

/* Returns NULL if the game has no campaign. */
const Campaign *campaign_of(const Game *game);
/* Returns the number of lessons or of puzzles. They are numbered from 1 to this. */
int campaign_count(const Game *game, StageKind kind);
/* Returns NULL if there is no such lesson or puzzle. */
const CampaignStage *campaign_find(const Game *game, StageKind kind, int number);
/* Returns the stage that the run's meta names, if the run has that stage's settings; or NULL. */
const CampaignStage *campaign_stage_played(const Run *run);
bool campaign_stage_has_settings(const CampaignStage *stage, const Settings *settings);

/* Returns the stage's index in Campaign.stages, which lists lessons and puzzles in the order of
 * play. */
int campaign_position(const Game *game, const CampaignStage *stage);

/* Fills `new_run` with a run at frame 0, for the caller to free. The stage's title, aim, hint and
 * par are in its `meta.stage`. */
void set_up_campaign_stage(const Game *game, const CampaignStage *stage, Run *new_run);
MetaStage campaign_stage_meta(const Game *game, const CampaignStage *stage);
/* Writes the stage's solution as a whole replay, which any viewer can show. */
void campaign_write_solution(const Game *game, const CampaignStage *stage, Text *out);

#endif
