/* What the main menu knows about the player, and the panel that it shows beside its list. */
#ifndef PROSPECTOR_UI_SCREENS_MENUS_MAIN_PANEL_H
#define PROSPECTOR_UI_SCREENS_MENUS_MAIN_PANEL_H

#include "ui/screens/campaign/campaign.h"
#include "ui/screens/daily/daily_status.h"

/* The ids of the main menu's own rows. A game's row is MAIN_FIRST_GAME and its index in `games`. */
typedef enum {
    MAIN_OTHER, /* a row that an arcade has added */
    MAIN_CONTINUE,
    MAIN_CAMPAIGN,
    MAIN_DAILY,
    MAIN_EDITOR,
    MAIN_RECORDS,
    MAIN_SETTINGS,
    MAIN_QUIT,
    MAIN_FIRST_GAME,
} MainRow;

typedef struct {
    SavedGames unfinished;
    int last_played;       /* a MainRow; the campaign for a new player */
    const Game *last_game; /* the first game for a new player */
    CampaignSummary campaign;
    DailyStatus daily;
    ScoreTable tables[MAX_GAMES];
} PlayerOverview;

/* Reads the disk. `overview` must be zeroed, or filled by an earlier call. */
void player_overview_read(PlayerOverview *overview, App *app);
void player_overview_free(PlayerOverview *overview);

/* Explains a row, whose `id` is a MainRow. */
void main_panel_draw(const PlayerOverview *overview, const Row *row, Canvas *canvas, Rect panel);

#endif
