/* The campaign: the lessons and puzzles as one path, and its place in the main menu. */
#ifndef PROSPECTOR_UI_SCREENS_CAMPAIGN_CAMPAIGN_H
#define PROSPECTOR_UI_SCREENS_CAMPAIGN_CAMPAIGN_H

#include "store/records/campaign_progress.h"
#include "ui/app.h"

/* How far the player has come. */
typedef struct {
    const Game *game; /* the game whose campaign it is */
    int solved, total;
    int chapter;                          /* the one that has the first unsolved stage, from 0 */
    StageProgress stages[CHAPTER_LENGTH]; /* of that chapter */
} CampaignSummary;

/* Reads the records, so call it on EVENT_SHOWN and keep the result. */
CampaignSummary campaign_summary(const App *app);
/* Draws the chapter's name, and under it a dot for each of its stages and "2 of 40". It needs two
 * rows of 30 columns. */
void campaign_draw_summary(const CampaignSummary *summary, Canvas *canvas, Rect area);

/* Opens the path with the first unsolved stage selected, so that Enter starts it. */
void campaign_open(App *app);

#endif
