/* How far digging, filling and sinking have got, for the pictures at every scale. */
#include "base/numbers.h"
#include "games/pete/draw/picture.h"

enum { FRAMES_A_SIXTH = 6, SIXTHS = 6 };

bool is_being_dug(const Mine *mine, Place place, CellProgress *progress)
{
    const Figure *pete = &mine->pete;
    *progress = (CellProgress){pete->way, pete->step};
    return pete->moving && same_place(pete->cell, place);
}

CellProgress water_progress(const Pete *game, Place place)
{
    Ground ground = ground_at(&game->mine, place);
    if (ground == GROUND_WATER || ground >= GROUND_BRIMMING)
        return (CellProgress){WAY_UP, WATER_STAGES};
    int stages_to_come = (game->mine.flood.until_wave - 1) / level_of(game)->water;
    return (CellProgress){water_heading(ground), WATER_STAGES - stages_to_come};
}

int parts_sunk(const Pete *game, int parts)
{
    if (game->phase != PHASE_DYING && game->phase != PHASE_OVER)
        return 0;
    return min_int(game->pause / FRAMES_A_SIXTH, SIXTHS) * parts / SIXTHS;
}
