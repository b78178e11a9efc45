/* Keeping the outlook up to date. */
#include "games/pete/draw/picture_memory.h"

#include "games/pete/draw/picture.h"
#include "games/pete/rules/rules.h"

#include <string.h>

/* Each cell dug moves the forecast, so the warning ends later than it starts, and cannot flicker.
 */
enum { FORECAST_EVERY = 25, WARN_FROM_SECONDS = 8, WARN_UNTIL_SECONDS = 11 };

_Static_assert(sizeof(Outlook) <= VIEW_MEMORY, "raise VIEW_MEMORY");

Outlook outlook_of(const View *view)
{
    Outlook outlook;
    memcpy(&outlook, view->camera.memory, sizeof outlook);
    return outlook;
}

void pete_follow(const void *state, View *view)
{
    const Pete *game = state;
    bool afresh = !view->camera.placed || game->mine.clock == 0;
    Outlook outlook = afresh ? (Outlook){.score = game->score,
                                         .goodies_left = game->mine.goodies_left,
                                         .doubled = game->mine.doubled}
                             : outlook_of(view);
    move_camera(game, view);
    if (afresh || (game->phase == PHASE_PLAY && game->mine.clock % FORECAST_EVERY == 0)) {
        outlook.forecast = forecast_flood(game);
        outlook.warning =
            outlook.forecast.lost_in <= (outlook.warning ? WARN_UNTIL_SECONDS : WARN_FROM_SECONDS);
    }
    memcpy(view->camera.memory, &outlook, sizeof outlook);
}

/* Points rise from the goodie, or from the blast that made them. */
static void note_gain(const Pete *game, Outlook *outlook)
{
    const Mine *mine = &game->mine;
    bool found = mine->goodies_left < outlook->goodies_left;
    if (found || game->score > outlook->score) {
        outlook->gain =
            (Gain){mine->clock, mine->pete.cell, (uint16_t)(game->score - outlook->score),
                   mine->doubled && !outlook->doubled};
        if (mine->pete.way == WAY_UP) /* out of his way */
            outlook->gain.place.column += mine->pete.cell.column < SHAFT ? 2 : -2;
        for (int i = 0; i < mine->sticks_lit && !found; i++)
            if (ground_at(mine, mine->sticks[i].cell) == GROUND_EXPLOSION)
                outlook->gain.place = mine->sticks[i].cell;
    }
    outlook->score = game->score;
    outlook->goodies_left = mine->goodies_left;
    outlook->doubled = mine->doubled;
}

void pete_note_frame(const void *state, Held held, View *view)
{
    const Pete *game = state;
    const Mine *mine = &game->mine;
    Outlook outlook = outlook_of(view);
    if (game->phase != PHASE_PLAY)
        return;
    note_gain(game, &outlook);
    if (!outlook.square_at && pete_steps_at(game, mine->clock) &&
        is_stopped_by_a_square(mine, held))
        outlook.square_at = mine->clock;
    if (!outlook.last_find_at && mine->goodies_left == 0)
        outlook.last_find_at = mine->clock;
    memcpy(view->camera.memory, &outlook, sizeof outlook);
}
