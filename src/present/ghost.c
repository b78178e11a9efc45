/* Runs a ghost, and works out how far the player is ahead of it or behind it. */
#include "present/ghost.h"

#include "base/memory.h"
#include "base/numbers.h"

#include <stdlib.h>

/* The player and the ghost may take different routes, so they are compared at splits. A split is
 * the nth find, whichever thing that is, or the end of the stage. */
static int splits_made(StageReport report)
{
    return report.found + report.cleared;
}

void ghost_start(Ghost *ghost, const Attempt *attempt, const char *name)
{
    const Game *game = attempt->settings.game;
    ghost_stop(ghost);
    attempt_copy(&ghost->attempt, attempt);
    ghost->name = name;
    ghost->state = game->create(&attempt->settings);
    void *ahead = game_copy(game, ghost->state);
    for (uint64_t frame = 1; frame <= attempt->inputs.length; frame++) {
        game->step(ahead, control_history_controls(&attempt->inputs, frame));
        while (ghost->split_count < splits_made(game->stages->report(ahead))) {
            ghost->splits = grow_array(ghost->splits, (size_t)ghost->split_count, sizeof frame);
            ghost->splits[ghost->split_count++] = frame;
        }
    }
    free(ahead);
}

GhostRace ghost_follow(Ghost *ghost, const void *state)
{
    if (!ghost->state)
        return (GhostRace){0};
    const Game *game = ghost->attempt.settings.game;
    StageReport report = game->stages->report(state);
    while (ghost->frame < report.frames && ghost->frame < ghost->attempt.inputs.length)
        game->step(ghost->state, control_history_controls(&ghost->attempt.inputs, ++ghost->frame));

    int made = splits_made(report);
    if (made != ghost->passed && made > 0 && made <= ghost->split_count)
        ghost->frames_behind = (int)((int64_t)report.frames - (int64_t)ghost->splits[made - 1]);
    ghost->passed = made;
    /* Once the ghost has reached the next split and the player has not, the gap grows each frame.
     */
    int overdue = made < ghost->split_count
                      ? (int)((int64_t)report.frames - (int64_t)ghost->splits[made])
                      : INT32_MIN;
    return (GhostRace){ghost->state, ghost->name, max_int(ghost->frames_behind, overdue)};
}

void ghost_stop(Ghost *ghost)
{
    attempt_free(&ghost->attempt);
    free(ghost->state);
    free(ghost->splits);
    *ghost = (Ghost){0};
}
