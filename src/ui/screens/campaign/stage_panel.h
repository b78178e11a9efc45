/* The panel beside the campaign's path, which describes the selected stage. */
#ifndef PROSPECTOR_UI_SCREENS_CAMPAIGN_STAGE_PANEL_H
#define PROSPECTOR_UI_SCREENS_CAMPAIGN_STAGE_PANEL_H

#include "replay/run.h"
#include "store/records/campaign_progress.h"

/* The rows in which it can say the most important things. */
enum { LEAST_STAGE_PANEL_ROWS = 2 };

/* `preview` is the stage before its first frame. The aim and the map are drawn if there is room. */
void stage_panel_draw(const Run *preview, const StageProgress *progress, Canvas *canvas, Rect area);

#endif
