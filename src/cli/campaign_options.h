/* Reads the options that choose a stage of the campaign. */
#ifndef PROSPECTOR_CLI_CAMPAIGN_OPTIONS_H
#define PROSPECTOR_CLI_CAMPAIGN_OPTIONS_H

#include "cli/arguments.h"
#include "games/stages.h"

/* Sets *stage from --lesson or --puzzle, or to NULL if neither is given. It refuses them beside any
 * option that would change the stage. */
bool option_campaign_stage(const Arguments *arguments, const Game *game,
                           const CampaignStage **stage, Problem *problem);

#endif
