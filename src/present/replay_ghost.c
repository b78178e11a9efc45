/* Finds the ghost's attempt at the stage that is beginning. */
#include "present/replay_ghost.h"

bool replay_ghost_begin_stage(Presenter *presenter, const AttemptList *ghost,
                              const Settings *settings, const void *state)
{
    if (!ghost || !settings->game->stages)
        return false;
    Settings stage = *settings;
    stage.game->stages->isolate(state, &stage);
    const Attempt *attempt = attempt_list_find(ghost, &stage);
    presenter_race(presenter, attempt, "the ghost", state);
    return attempt != NULL;
}
