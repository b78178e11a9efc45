/* Predicts where the flood will go, for warnings. It works on a copy, and changes no game. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_FORECAST_H
#define PROSPECTOR_GAMES_PETE_DRAW_FORECAST_H

#include "games/pete/pete.h"

enum { FORECAST_SECONDS = 99, NOT_SOON = FORECAST_SECONDS + 1 };

/* Both times are in seconds, rounded up, and assume that nothing more is dug. Either may be
 * NOT_SOON. */
typedef struct {
    uint8_t exit_floods_in;
    uint8_t lost_in; /* when the exit floods, or the water cuts Pete off from it or a goodie */
} Forecast;

Forecast forecast_flood(const Pete *game);
/* Says whether water lies on the exit, or between Pete and the exit or a goodie. Water never
 * drains, and earth is not counted as an obstacle, so a true answer is never wrong. */
bool is_mine_lost(const Pete *game);
/* Says whether a dead Pete's mine was already lost. If he drowned, only a flooded exit counts. */
bool was_cut_off(const Pete *game);

#define BIG_CHARGE_PLACE ((Place){SHAFT, BOTTOM_ROW})

/* Returns the charge that starts the flood, or NULL if its blast is over or there is none. */
const Stick *big_charge(const Mine *mine);
/* This is Pete's Game.leads_into_danger. The only danger that it knows is the big charge. */
bool leads_into_charge(const void *state, Held held, Held then);
/* Returns the frames until the charge's blast ends and the water comes in, or 0 if the flood has
 * begun or nothing will start it. */
int frames_until_flood(const Mine *mine);

#endif
