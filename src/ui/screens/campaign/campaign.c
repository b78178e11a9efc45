/* PLACEHOLDER */
#include "ui/screens/campaign/campaign.h"
#include "ui/dialogs/dialog.h"

CampaignSummary campaign_summary(const App *app)
{
    (void)app;
    return (CampaignSummary){0};
}

void campaign_draw_summary(const CampaignSummary *summary, Canvas *canvas, Rect area)
{
    (void)summary, (void)canvas, (void)area;
}

void campaign_open(App *app)
{
    dialog_tell(app, "PLACEHOLDER", "This screen is being rebuilt.");
}
