/* Updates what the picture remembers, once for each frame. */
#include "games/pete/draw/picture_memory.h"

#include "games/pete/draw/picture.h"
#include "games/pete/rules/rules.h"

#include <string.h>

/* Every cell that is dug changes the forecast. The warning has a higher limit for ending than for
 * starting, so that it cannot flicker. */
enum { FORECAST_EVERY = 25, WARN_FROM_SECONDS = 8, WARN_UNTIL_SECONDS = 11 };

_Static_assert(sizeof(PictureMemory) <= VIEW_MEMORY, "raise VIEW_MEMORY");

void pete_follow(const void *state, View *view)
{
    const Pete *game = state;
    bool afresh = !view->camera.placed || game->mine.clock == 0;
    PictureMemory memory = afresh ? (PictureMemory){.score = game->score,
                                                    .goodies_left = game->mine.goodies_left,
                                                    .doubled = game->mine.doubled}
                                  : picture_memory_of(view);
    move_camera(game, view);
    memory.camera_lead = (int8_t)next_camera_lead(game, memory.camera_lead);
    if (afresh || (game->phase == PHASE_PLAY && game->mine.clock % FORECAST_EVERY == 0)) {
        memory.forecast = forecast_flood(game);
        memory.warning =
            memory.forecast.lost_in <= (memory.warning ? WARN_UNTIL_SECONDS : WARN_FROM_SECONDS);
    }
    memcpy(view->camera.memory, &memory, sizeof memory);
}

/* Points rise from the goodie, or from the blast that made them. */
static void note_gain(const Pete *game, PictureMemory *memory)
{
    const Mine *mine = &game->mine;
    bool found = mine->goodies_left < memory->goodies_left;
    if (game->score > memory->score || (mine->doubled && !memory->doubled)) {
        memory->gain = (Gain){mine->clock, mine->pete.cell, (uint16_t)(game->score - memory->score),
                              mine->doubled && !memory->doubled};
        if (mine->pete.way == WAY_UP) /* keeps the points from covering his path */
            memory->gain.place.column += mine->pete.cell.column < SHAFT ? 2 : -2;
        for (int i = 0; i < mine->sticks_lit && !found; i++)
            if (ground_at(mine, mine->sticks[i].cell) == GROUND_EXPLOSION)
                memory->gain.place = mine->sticks[i].cell;
    }
    memory->score = game->score;
    memory->goodies_left = mine->goodies_left;
    memory->doubled = mine->doubled;
}

void pete_note_frame(const void *state, Held held, View *view)
{
    const Pete *game = state;
    const Mine *mine = &game->mine;
    PictureMemory memory = picture_memory_of(view);
    if (game->phase != PHASE_PLAY)
        return;
    note_gain(game, &memory);
    if (!memory.square_refused_at && pete_steps_at(game, mine->clock) &&
        is_stopped_by_a_square(mine, held))
        memory.square_refused_at = mine->clock;
    if (!memory.last_find_at && mine->goodies_left == 0)
        memory.last_find_at = mine->clock;
    memcpy(view->camera.memory, &memory, sizeof memory);
}
