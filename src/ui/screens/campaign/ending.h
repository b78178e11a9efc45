/* The end of the campaign: its last words, and the player's totals. */
#ifndef PROSPECTOR_UI_SCREENS_CAMPAIGN_ENDING_H
#define PROSPECTOR_UI_SCREENS_CAMPAIGN_ENDING_H

#include "store/records/campaign_progress.h"
#include "ui/app.h"

/* The progress is copied. */
void ending_open(App *app, const Game *game, const CampaignProgress *progress);

#endif
