/* Keeps snapshots. When it runs out of room, it drops every other one and doubles the interval. */
#include "replay/snapshots.h"

#include "base/numbers.h"

#include <stdlib.h>

enum { FIRST_INTERVAL = 256, SNAPSHOT_BYTES = 40 * 1024 * 1024, FEWEST_SNAPSHOTS = 2 };

void snapshots_start(Snapshots *snapshots, const Game *game, const void *state)
{
    int affordable = (int)(SNAPSHOT_BYTES / game->size(state)) / 2 * 2;
    snapshots_free(snapshots);
    *snapshots = (Snapshots){.game = game,
                             .states = {game_copy(game, state)},
                             .count = 1,
                             .limit = clamp_int(affordable, FEWEST_SNAPSHOTS, MAX_SNAPSHOTS),
                             .interval = FIRST_INTERVAL};
}

void snapshots_offer(Snapshots *snapshots, uint64_t frame, const void *state)
{
    if (frame != (uint64_t)snapshots->count * snapshots->interval)
        return;
    if (snapshots->count == snapshots->limit) {
        for (int i = 0; i < snapshots->count; i++)
            if (i % 2)
                free(snapshots->states[i]);
            else
                snapshots->states[i / 2] = snapshots->states[i];
        snapshots->count /= 2;
        snapshots->interval *= 2;
    }
    snapshots->states[snapshots->count++] = game_copy(snapshots->game, state);
}

const void *snapshots_before(const Snapshots *snapshots, uint64_t *frame)
{
    uint64_t index = *frame / snapshots->interval;
    if (index >= (uint64_t)snapshots->count)
        index = (uint64_t)snapshots->count - 1;
    *frame = index * snapshots->interval;
    return snapshots->states[index];
}

void snapshots_free(Snapshots *snapshots)
{
    while (snapshots->count > 0)
        free(snapshots->states[--snapshots->count]);
}
