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
/* Returns the frames until the big charge goes off, or 0 if it has gone off or there is none. */
int big_fuse_left(const Mine *mine);

#endif
