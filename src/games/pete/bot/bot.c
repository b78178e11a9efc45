/* Planning the coming mine, and playing the plan. */
#include "base/memory.h"
#include "games/pete/bot/search.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>

enum { STEPS_A_THOUGHT = 8 };

typedef struct {
    Search *search;
    uint64_t mine_built_at; /* the frame, which tells one mine from another */
    bool planned;
    int move, frames_done;
} Planner;

static void *create(const void *state, int seat, Skill skill)
{
    (void)state;
    (void)seat;
    (void)skill;
    return allocate(sizeof(Planner));
}

static void destroy(void *bot)
{
    search_destroy(((Planner *)bot)->search);
    free(bot);
}

/* Between mines the next one is already certain, so planning can start on it. */
static void turn_to_coming_mine(Planner *planner, const Pete *game)
{
    bool playing = game->phase == PHASE_PLAY;
    if (planner->search && (playing ? planner->mine_built_at == game->frame - game->mine.clock
                                    : planner->mine_built_at > game->frame))
        return;
    Pete *ahead = pete_copy(game);
    while (ahead->phase != PHASE_PLAY && pete_frame(ahead, 0))
        continue;
    if (ahead->phase == PHASE_PLAY) {
        search_destroy(planner->search);
        *planner = (Planner){.search = search_create(ahead),
                             .mine_built_at = ahead->frame - ahead->mine.clock};
    }
    free(ahead);
}

static bool think(void *bot, const void *state)
{
    Planner *planner = bot;
    turn_to_coming_mine(planner, state);
    for (int step = 0; step < STEPS_A_THOUGHT && planner->search && !planner->planned; step++)
        planner->planned = search_step(planner->search);
    return planner->planned || !planner->search;
}

static Held act(void *bot, const void *state)
{
    Planner *planner = bot;
    if (((const Pete *)state)->phase != PHASE_PLAY)
        return 0;
    while (!think(bot, state))
        continue;
    int count;
    const Move *moves = search_moves(planner->search, &count);
    if (planner->move == count)
        return 0;
    Move move = moves[planner->move];
    if (++planner->frames_done == move.frames) {
        planner->move++;
        planner->frames_done = 0;
    }
    return move.held;
}

const Bot pete_bot = {.create = create, .think = think, .act = act, .destroy = destroy};
