/* Hashes a stage's first state and its settings. */
#include "replay/fingerprint.h"

#include "base/hash.h"

#include <stdlib.h>

uint64_t stage_fingerprint(const Settings *settings)
{
    const Game *game = settings->game;
    void *state = game->create(settings);
    uint64_t hash = game->hash(state);
    free(state);
    /* A state's hash leaves out some settings that never change in play. */
    for (int index = FIRST_OWN_SETTING; setting_at(game, index); index++)
        if (setting_at(game, index)->optional && settings->given[index]) {
            hash_number(&hash, (uint64_t)index);
            hash_number(&hash, settings->values[index]);
        }
    return hash;
}

void drop_outdated_par(MetaStage *stage, const Settings *settings)
{
    if (stage->par_for && stage->par_for != stage_fingerprint(settings))
        stage->par = 0;
}
