/* Copying attempts, and asking the bot for one. */
#include "replay/attempt.h"

#include <stdlib.h>

/* Several times what the hardest scattered mine takes. A drawn one may have no solution. */
enum { MOST_THOUGHTS = 6000, MOST_FRAMES = 30000 };

void attempt_copy(Attempt *to, const Attempt *from)
{
    control_history_free(&to->inputs);
    *to = *from;
    to->inputs = control_history_copy(&from->inputs);
}

void attempt_free(Attempt *attempt)
{
    control_history_free(&attempt->inputs);
    *attempt = (Attempt){0};
}

bool attempt_by_bot(Attempt *attempt, const Settings *stage, const ProgressCallback *on_progress)
{
    const Game *game = stage->game;
    void *state = game->create(stage), *bot = game->bot->create(state, 0, SKILL_HARD);
    bool going = true, ready = !game->bot->think;
    for (uint64_t thoughts = 0; going && !ready && thoughts < MOST_THOUGHTS; thoughts++) {
        ready = game->bot->think(bot, state);
        going = progress_report(on_progress, thoughts, 0);
    }
    attempt->settings = *stage;
    while (going && ready && !game->outcome(state, 0).interlude &&
           attempt->inputs.length < MOST_FRAMES) {
        Controls controls = game->bot->act(bot, state);
        game->step(state, controls);
        control_history_add(&attempt->inputs, controls);
    }
    attempt->report = game->stages->report(state);
    game->bot->destroy(bot);
    free(state);
    return going;
}
