/* Draws the campaign's progress as a dot for each stage, in the colour of its medal. */
#ifndef PROSPECTOR_UI_SCREENS_CAMPAIGN_PATH_DOTS_H
#define PROSPECTOR_UI_SCREENS_CAMPAIGN_PATH_DOTS_H

#include "store/records/campaign_progress.h"

/* The dot tells a solved stage, an open one and a closed one apart by its shape. */
const char *stage_dot(const StageProgress *stage);
Colour stage_ink(const StageProgress *stage);
Colour medal_ink(Medal medal);
/* Such as "Gold", or "No medal". */
const char *medal_title(Medal medal);

/* Draws all the dots in the middle of a row, with gaps between the chapters if there is room. */
void draw_path_dots(Canvas *canvas, Rect row, const Campaign *campaign,
                    const CampaignProgress *progress);

#endif
