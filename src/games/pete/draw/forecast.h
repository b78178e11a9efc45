/* Where the flood is going, for warnings. It works on a copy, and changes no game. */
#ifndef PROSPECTOR_GAMES_PETE_DRAW_FORECAST_H
#define PROSPECTOR_GAMES_PETE_DRAW_FORECAST_H

#include "games/pete/pete.h"

enum { FORECAST_SECONDS = 99, NOT_SOON = FORECAST_SECONDS + 1 };

/* In seconds, rounded up, if nothing more were dug. */
typedef struct {
    uint8_t exit_floods_in;
    uint8_t lost_in; /* the same, or sooner if the water parts Pete from the exit or a goodie */
} Forecast;

Forecast forecast_flood(const Pete *game);
/* Whether water lies on the exit, or between Pete and the exit or a goodie. Water never goes back,
 * and earth is taken as no obstacle, so this is never wrong. */
bool is_mine_lost(const Pete *game);
/* Frames until the big charge goes off, or 0 if it has or there is none. */
int big_fuse_left(const Mine *mine);

#endif
