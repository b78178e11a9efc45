/* Packs the lives and the frames into one number, by which the database can sort. */
#include "arcade/db/tie_break.h"

#include "games/game_info.h"

/* No game has this many frames. */
#define FRAME_LIMIT INT64_C(1000000000)

bool game_breaks_ties(const Game *game)
{
    return game && game->ranking == RANKED_BY_WINNER && game->info->summarize;
}

int64_t tie_break_pack(const Run *run)
{
    if (!game_breaks_ties(run->game))
        return 0;
    int lives = run->game->info->summarize(run->state, 0).lives_left;
    return lives * FRAME_LIMIT + (FRAME_LIMIT - 1 - (int64_t)run_outcome(run, 0).frame);
}

TieBreak tie_break_unpack(const Game *game, int64_t packed)
{
    if (packed <= 0)
        return (TieBreak){0};
    int64_t frames = FRAME_LIMIT - 1 - packed % FRAME_LIMIT;
    return (TieBreak){true, (int)(packed / FRAME_LIMIT), frames * game->frame_time};
}
