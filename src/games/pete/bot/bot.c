/* Pete's bot, which plans a whole mine and then plays the plan. */
#include "base/memory.h"
#include "games/pete/bot/improve.h"
#include "games/pete/bot/search.h"
#include "games/pete/rules/rules.h"

#include <stdlib.h>

enum {
    SEARCH_STEPS_PER_CALL = 8,
    /* With no move left, the bot waits for its next life. A drawn mine may have nothing to end this
     * one. */
    LONGEST_WAIT = 10 * 60 * FRAMES_A_SECOND,
};

typedef struct {
    Search *search;
    uint64_t mine_built_at; /* the frame in which the mine was built, which identifies it */
    bool planned;
    Route route;
    int move, frames_done, frames_waited;
} Planner;

static void *create(const void *state, int seat, Skill skill)
{
    (void)state;
    (void)seat;
    (void)skill;
    return allocate(sizeof(Planner));
}

static void *copy(const void *bot)
{
    Planner *planner = copy_of_memory(bot, sizeof *planner);
    if (planner->search)
        planner->search = search_copy(planner->search);
    return planner;
}

static void destroy(void *bot)
{
    search_destroy(((Planner *)bot)->search);
    free(bot);
}

/* Starts a search for each new mine. During the pause between mines the next one is already
 * decided, so the search can start early. */
static void start_search_if_needed(Planner *planner, const Pete *game)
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
    start_search_if_needed(planner, state);
    for (int step = 0; step < SEARCH_STEPS_PER_CALL && planner->search && !planner->planned;
         step++) {
        planner->planned = search_step(planner->search);
        if (planner->planned)
            planner->route = *search_route(planner->search);
    }
    return planner->planned || !planner->search;
}

static void improve(void *bot, const void *state, uint64_t effort,
                    const ProgressCallback *on_progress)
{
    if (((const Pete *)state)->phase != PHASE_PLAY)
        return;
    while (!think(bot, state))
        continue;
    improve_route(&((Planner *)bot)->route, state, effort, on_progress);
}

static Held act(void *bot, const void *state)
{
    Planner *planner = bot;
    if (((const Pete *)state)->phase != PHASE_PLAY)
        return 0;
    while (!think(bot, state))
        continue;
    if (planner->move == planner->route.count) {
        planner->frames_waited++;
        return 0;
    }
    Move move = planner->route.moves[planner->move];
    if (++planner->frames_done == move.frames) {
        planner->move++;
        planner->frames_done = 0;
    }
    return move.held;
}

static bool gives_up(const void *bot)
{
    return ((const Planner *)bot)->frames_waited >= LONGEST_WAIT;
}

const Bot pete_bot = {.create = create,
                      .think = think,
                      .improve = improve,
                      .gives_up = gives_up,
                      .act = act,
                      .copy = copy,
                      .destroy = destroy};
